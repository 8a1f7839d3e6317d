package browser

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

const pathSetting = "DOORKNOCK_BROWSER"

const installHint = "install Chromium or Chrome (such as with 'apt install chromium' or 'brew install --cask google-chrome'), or set " + pathSetting + " to its path"

// Find returns the path of Chromium: the one that DOORKNOCK_BROWSER names, or
// the first on PATH or in the usual places.
func Find() (string, error) {
	if named := os.Getenv(pathSetting); named != "" {
		path, err := exec.LookPath(named)
		if err != nil {
			return "", fmt.Errorf("%s is %q, which is not a program; %s", pathSetting, named, installHint)
		}
		return path, nil
	}
	for _, candidate := range candidates() {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no browser was found; " + installHint)
}

func candidates() []string {
	names := []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome-headless-shell", "microsoft-edge"}
	switch runtime.GOOS {
	case "darwin":
		for _, root := range []string{"/", os.Getenv("HOME")} {
			for _, app := range []string{"Chromium", "Google Chrome", "Microsoft Edge"} {
				names = append(names, filepath.Join(root, "Applications", app+".app", "Contents", "MacOS", app))
			}
		}
	case "windows":
		for _, program := range []string{`Chromium\Application\chrome.exe`, `Google\Chrome\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`} {
			for _, variable := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				if root := os.Getenv(variable); root != "" {
					names = append(names, filepath.Join(root, program))
				}
			}
		}
	default:
		names = append(names, "/snap/bin/chromium", "/opt/google/chrome/chrome")
	}
	return names
}
