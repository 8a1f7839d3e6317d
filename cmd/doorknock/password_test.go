package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

// Every secret here has this word in each of its parts.
const secretWord = "hunter"

func wantNoSecret(t *testing.T, folder string, ran ...*process) {
	t.Helper()
	outputs := filesIn(t, folder)
	for i, p := range ran {
		outputs[fmt.Sprint("the output of command ", i+1)] = p.printed()
	}
	for name, content := range outputs {
		if strings.HasSuffix(name, ".zip") {
			content = fmt.Sprint(unzipped(t, content))
		}
		if at := strings.Index(name+" "+content, secretWord); at >= 0 {
			t.Errorf("%s has a secret: %.160s", name, (name + " " + content)[max(at-80, 0):])
		}
	}
}

// guardedBakery admits only Anna, and returns its host and port.
func guardedBakery(t *testing.T) string {
	return strings.TrimPrefix(serve(t, func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); user != "anna" || password != "hunter/hunter" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		bakery(w, r)
	}), "http://")
}

func TestAListedPasswordReachesNoOutput(t *testing.T) {
	t.Parallel()
	host := guardedBakery(t)
	rows := "http://anna:hunter%2Fhunter@" + host + "/?access_token=hunter2\n"
	for i, password := range []string{"hunter/hunter", "hunter?hunter", "hunter#hunter", "hunter@hunter", "hunter:hunter", "hunter%hunter", "hunter,hunter", "hunter;hunter"} {
		rows += fmt.Sprintf("http://anna:%s@%s/%d/\nanna:%[1]s@%[2]s/bare/%[3]d/\n", password, host, i)
	}
	for _, format := range []string{"text", "json", "csv"} {
		folder := t.TempDir()
		scan := func() *process {
			p := doorknock(t, folder, "scan", "--from", "-", "--allow-private", "127.0.0.1", "--format", format, "--output", "results", "--output-dir", "sites", "--resume")
			p.Stdin = strings.NewReader(rows)
			return p.exits(3)
		}
		first, resumed := scan(), scan()
		wantIn(t, first.printed(), "1 scored, 16 failed")
		wantIn(t, resumed.printed(), "0 scored, 16 failed, 1 done earlier")
		wantIn(t, filesIn(t, folder)["results"], "http://anna:REDACTED@"+host+"/0/", "%2F")
		wantNoSecret(t, folder, first, resumed)
	}
}

func TestATypedPasswordReachesNoOutput(t *testing.T) {
	t.Parallel()
	host, folder, plans := guardedBakery(t), t.TempDir(), t.TempDir()
	good, bad := "http://anna:hunter%2Fhunter@"+host+"/", "http://anna:hunter/hunter@"+host+"/"
	writeFile(t, plans, "good.yaml", jobPlan(good))
	writeFile(t, plans, "bad.yaml", jobPlan(bad))
	ran := []*process{
		doorknock(t, folder, "scan", good, "--save", "scan.zip", "--format", "markdown").exits(0),
		doorknock(t, folder, "deep", plans+"/good.yaml", "--browser", "off", "--save", "deep.zip", "--artifacts", "cited", "--format", "json").exits(0),
		doorknock(t, folder, "job", plans+"/good.yaml", "--browser", "off", "--save", "job.zip", "--format", "json").exits(0),
		doorknock(t, folder, "job", plans+"/good.yaml", "--offline", "--format", "json").exits(0),
		doorknock(t, folder, "init", good).exits(0),
		doorknock(t, folder, "explain", good).exits(3),
	}
	for _, args := range [][]string{
		{"scan", bad}, {"deep", bad}, {"init", bad}, {"explain", bad}, {"deep", plans + "/bad.yaml"},
		{good}, {"job", good}, {"diff", good, good}, {"score", good}, {"scan", "--from=" + good}, {"scan", "--evidence", good},
	} {
		ran = append(ran, doorknock(t, folder, args...).exits(2))
	}
	wantNoSecret(t, folder, ran...)
}
