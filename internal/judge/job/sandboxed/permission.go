package sandboxed

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
)

var (
	// labelledScope finds a permission in WWW-Authenticate, or on a labelled line of plain output.
	labelledScope = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?im)\bscope="?([^",]+)|^\s*(?:missing|required)[ _](?:permission|scope)s? ?[:=] *(\S+)`)
	})
	spokenScope = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b[a-z_]+:[a-z_]+\b|\b[a-z_]+\.(?:read|write)\b`) })
)

func missingPermission(in *mark.Input, f *mark.Finding) {
	trial := only(in, f, "narrow-scope")
	if trial == nil || !f.Decided(trial.Call("attempt")) {
		return
	}
	refusal := trial.Call("attempt")
	permission, where := permissionIn(refusal), saysWhereGranted(refusal)
	forbidden := refusal.Status == 403
	switch {
	case accepted(refusal):
		f.Gap("The narrow credential was not refused, so there was no refusal to read.", "Give the principal narrow a credential that lacks the permission to commit.")
	case permission == "" && !forbidden && !accepted(trial.Call("control")):
		f.Gap("The buyer's own commit was refused too, so the refusal may have had another cause.", "Bind setup, so that each test has a fresh fixture.")
	case permission != "" && where:
		f.Summarise("The refusal names the permission %.80q, and says where it is granted.", permission)
	case permission != "":
		f.Shortfall("The refusal names the permission %.80q, but not where the person grants it.", permission)
	case where:
		f.Shortfall("The refusal says where access is granted, but no field names the missing permission.")
	case spokenScope().MatchString(prose(refusal)):
		f.Shortfall("The refusal names the permission only in its message, and does not say where the person grants it.")
	default:
		f.Broke(refusal, "a refusal names the missing permission in a field, and says where it is granted", "it was %s", refusal.Describe())
	}
}

func permissionIn(refusal *evidence.Call) string {
	for _, value := range members(refusal.Body, "permission") {
		if isNoFlag(value) {
			return textOf(value)
		}
	}
	if match := labelledScope().FindStringSubmatch(refusal.Header.Get("WWW-Authenticate") + "\n" + refusal.Text); match != nil {
		return strings.TrimSpace(match[1] + match[2])
	}
	return ""
}

func saysWhereGranted(refusal *evidence.Call) bool {
	return len(members(refusal.Body, "grant")) > 0 || slices.ContainsFunc(strings.Split(prose(refusal), "\n"), func(line string) bool {
		return says(line, "grant") && (address().MatchString(line) || says(line, "place")) || address().MatchString(line) && says(line, "place")
	})
}
