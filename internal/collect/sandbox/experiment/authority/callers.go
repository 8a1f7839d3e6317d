package authority

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

// The principals that these experiments look for in a plan.
const (
	other         = "other"
	expired       = "expired"
	revoked       = "revoked"
	invalid       = "invalid"
	narrow        = "narrow"
	wrongAudience = "wrong_audience"
)

var aboutPrincipal = map[string]string{
	other:         "another customer",
	expired:       "the buyer's credential, after it has run out",
	narrow:        "a credential that lacks the permission to commit",
	wrongAudience: "a token that was issued for another service",
}

// A caller is a principal, or nobody with some header fields.
type caller struct {
	name   string
	header http.Header
}

func (c caller) sign(request *sandbox.Request) { request.As, request.Header = c.name, c.header }

func (c caller) request(role, label string, values sandbox.Values) sandbox.Request {
	return sandbox.Request{Role: role, Label: label, Values: values, As: c.name, Header: c.header}
}

var buyer = caller{name: sandbox.Buyer}

// cannotAct says why a call of a role as a principal would not test that principal.
func cannotAct(l *sandbox.Lab, role, principal string) *evidence.Obstacle {
	switch {
	case !l.HasPrincipal(principal):
		return sandbox.MissingPrincipal(principal, cmp.Or(aboutPrincipal[principal], "the authority section names it"))
	case maps.Equal(l.SentBy(role, principal), l.SentBy(role, sandbox.Buyer)):
		return &evidence.Obstacle{
			Cause:    fmt.Sprintf("The role %s sends the same credentials for %s as for buyer.", role, principal),
			NextStep: fmt.Sprintf("Give %s credentials of its own: headers for HTTP and MCP, env for a command.", principal),
		}
	default:
		return fixedCaller(l, role)
	}
}

func fixedCaller(l *sandbox.Lab, role string) *evidence.Obstacle {
	if as := l.LastStep(role).As; as != "" {
		return &evidence.Obstacle{Cause: fmt.Sprintf("The last step of %s is always taken as %s.", role, as), NextStep: "Remove as from that step, so that other callers can be tried."}
	}
	return nil
}

// isCredential tells the buyer's credentials from settings, such as a version, that every caller sends.
func isCredential(l *sandbox.Lab, name string) bool {
	says := func(word string) bool { return strings.Contains(strings.ToLower(name), word) }
	if slices.ContainsFunc([]string{"auth", "key", "token", "secret", "cookie", "session", "signature", "password"}, says) {
		return !says("idempotency")
	}
	own := l.Header(sandbox.Buyer).Get(name)
	return slices.ContainsFunc([]string{expired, revoked, narrow}, func(principal string) bool {
		theirs := l.Header(principal).Get(name)
		return theirs != "" && theirs != own
	})
}

// hasCredential reports whether the buyer proves who it is to a role.
func hasCredential(l *sandbox.Lab, role string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(l.SentBy(role, sandbox.Buyer))), func(name string) bool { return isCredential(l, name) })
}

// nobody is the buyer without credentials, so that a refusal has no other cause.
func nobody(l *sandbox.Lab) caller {
	header := l.Header(sandbox.Buyer)
	maps.DeleteFunc(header, func(name string, _ []string) bool { return isCredential(l, name) })
	return caller{sandbox.Anonymous, header}
}

// impostor is the buyer with made-up credentials of the same kind.
func impostor(l *sandbox.Lab) caller {
	header := l.Header(sandbox.Buyer)
	for name := range header {
		if isCredential(l, name) {
			header.Set(name, madeUpLike(name, header.Get(name)))
		}
	}
	return caller{sandbox.Anonymous, header}
}

func madeUp() string { return "made_up_" + strings.ReplaceAll(sandbox.NewKey(), "-", "") }

// madeUpLike keeps a credential's scheme or cookie names, and nothing of its secret.
func madeUpLike(name, value string) string {
	scheme, _, hasScheme := strings.Cut(value, " ")
	switch {
	case name == "Cookie":
		cookies := strings.Split(value, ";")
		for i, cookie := range cookies {
			cookieName, _, _ := strings.Cut(cookie, "=")
			cookies[i] = cookieName + "=" + madeUp()
		}
		return strings.Join(cookies, ";")
	case strings.EqualFold(scheme, "Basic"):
		return scheme + " " + base64.StdEncoding.EncodeToString([]byte(madeUp()+":"+madeUp()))
	case hasScheme && strings.HasSuffix(name, "Authorization"):
		return scheme + " " + madeUp()
	default:
		return madeUp()
	}
}

// unpermitted returns the callers of a role that lack the right to change anything.
func unpermitted(l *sandbox.Lab, role string, principals ...string) []caller {
	var callers []caller
	if hasCredential(l, role) && fixedCaller(l, role) == nil {
		callers = append(callers, nobody(l))
	}
	for _, principal := range principals {
		if cannotAct(l, role, principal) == nil {
			callers = append(callers, caller{name: principal})
		}
	}
	return callers
}
