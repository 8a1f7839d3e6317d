package page

import (
	"slices"
	"strings"
)

const (
	// maxPlaceholder is the length of a notice that scripts are needed.
	maxPlaceholder = 200
	// maxFrame is how much text, such as a name and a skip link, may stand
	// around an empty application.
	maxFrame = 40
)

// isShell reports whether the page has nothing to read until its scripts run.
func (w *walker) isShell() bool {
	page := w.page
	if page.Refresh != "" || len(page.Tools) > 0 || !w.hasScript && !w.hasEmptyMount {
		return false
	}
	length := 0
	for _, block := range page.Blocks {
		if !isRealText(block) {
			continue
		}
		if !w.hasEmptyMount {
			return false
		}
		if block.Region == Navigation || strings.Contains(block.Text, "©") && len(block.Text) <= 2*maxFrame {
			continue
		}
		// A digit may be a phone number or a price, which makes a page worth reading.
		if length += len(block.Text); length > maxFrame || strings.ContainsAny(block.Text, "0123456789@") {
			return false
		}
	}
	return w.hasEmptyMount || len(page.Blocks) > 0 || !w.hasMedia && len(page.Links) == 0
}

// isRealText is false for what stands in while scripts load.
func isRealText(block Block) bool {
	if len(block.Text) > maxPlaceholder {
		return true
	}
	words := wordsOf(block.Text)
	if slices.Contains(words, "javascript") && slices.ContainsFunc(words, phrases().scriptNotice.has) {
		return false
	}
	return len(words) > 0 && !phrases().loading.has(phrases().gist(words))
}

// isMountName knows the ids and elements that script frameworks render into.
func isMountName(name string) bool {
	switch name {
	case "root", "app", "__next", "__nuxt", "___gatsby", "q-app", "svelte", "app-root", "react-root", "react-app", "ion-app":
		return true
	}
	return false
}
