package records

import (
	"cmp"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

const privateLines = "records:\n  private: [/api/orders, POST /api/checkouts]"

// hygiene judges SEC-03.
func hygiene(in *check.Input, f *check.Finding) {
	if !require(in, f, evidence.ExportTraces) {
		return
	}
	traces, routes := use(in, f, evidence.ExportTraces), privateRoutes(in)
	var exposed, private, plain, open int
	for _, trace := range traces.rows {
		address, err := url.Parse(trace.get("url"))
		if err != nil {
			address = &url.URL{}
		}
		exposed += trace.leaks(f, address.Path)
		method, parts := trace.get("method"), segments(address.Path)
		listed := address.Path != "" && slices.ContainsFunc(routes, func(r route) bool { return r.covers(method, parts) })
		if listed {
			private++
			if trace.servedAnyone(f) {
				open++
			}
		}
		// Any call that carries a credential needs HTTPS.
		if (listed || trace.get("auth") != "" && address.Path != "") && trace.wentInClear(f, address) {
			plain++
		}
	}
	switch {
	case !traces.has(f, "url"):
	case len(routes) == 0:
		f.NeedsPlan("Neither the plan nor an API description says which calls are private.", privateLines)
	case private == 0:
		f.NeedsPlan("The traces hold no private call.", privateLines)
	}
	f.Ratio("exposed_secrets", exposed, "traces", len(traces.rows))
	f.Ratio("unauthenticated_private_calls", open, "private_calls", private)
	f.Metric("plain_http_calls", plain)
	f.Summarise("In %d traces, %d secrets were in a URL or an answer and %d calls lacked HTTPS; %d of %d private calls were served without a credential.",
		len(traces.rows), exposed, plain, open, private)
}

// leaks records the secrets in a trace's URL or answer, and counts them.
func (r row) leaks(f *check.Finding, path string) (count int) {
	// Signing in is answered with a token, and a session with its cookie.
	issues := slices.ContainsFunc([]string{"token", "tokens", "login", "signin", "sign-in"}, func(last string) bool { return strings.HasSuffix(path, "/"+last) })
	for _, secret := range r.Secrets {
		handedOver := secret.Kind == "token" && (issues || strings.Contains(strings.ToLower(secret.Pointer), "cookie"))
		switch {
		case secret.Part == evidence.PartURL:
			r.broke(f, secret.Pointer, "no secret in a URL", "a %s was sent in the URL", secret.Kind)
		case secret.Part == evidence.PartAnswer && !handedOver:
			r.broke(f, secret.Pointer, "no secret in an answer", "the answer holds a %s", secret.Kind)
		default:
			continue
		}
		count++
	}
	return count
}

// servedAnyone reports whether a private call succeeded with no credential.
func (r row) servedAnyone(f *check.Finding) bool {
	traces := table{kind: evidence.ExportTraces}
	switch status := r.get("status"); {
	case r.get("auth") != "":
	case status == "" || status[0] < '0' || status[0] > '5':
		traces.unmapped(f, "status")
	case !strings.HasPrefix(status, "2"):
	// Browsers strip credentials from the HAR files that they save.
	case !r.could("auth"):
		traces.unmapped(f, "auth")
	default:
		r.broke(f, "", "a private call without a credential is refused", "%s was answered %s", strings.TrimSpace(r.get("method")+" "+r.get("url")), status)
		return true
	}
	return false
}

// wentInClear reports whether a call crossed a network over plain HTTP.
func (r row) wentInClear(f *check.Finding, address *url.URL) bool {
	host := address.Hostname()
	if ip, err := netip.ParseAddr(host); err == nil && ip.IsLoopback() || host == "localhost" || strings.HasSuffix(host, ".localhost") {
		return false
	}
	switch strings.ToLower(cmp.Or(r.get("scheme"), address.Scheme)) {
	case "https", "wss":
	case "http", "ws":
		r.broke(f, "", "HTTPS for a private call", "%s went over plain HTTP", r.get("url"))
		return true
	default:
		table{kind: evidence.ExportTraces}.unmapped(f, "scheme")
	}
	return false
}

// A route is a private operation. The plan's cover every path below them; an
// API description's are whole, but may follow a server's own path.
type route struct {
	method    string
	segments  []string
	described bool
}

func segments(path string) []string {
	return strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
}

func privateRoutes(in *check.Input) []route {
	var routes []route
	for _, line := range declared(in).Private {
		method, path, hasMethod := strings.Cut(strings.TrimSpace(line), " ")
		if !hasMethod {
			method, path = "", method
		}
		if address, err := url.Parse(strings.TrimSpace(path)); err == nil {
			routes = append(routes, route{method: method, segments: segments(address.Path)})
		}
	}
	if len(routes) > 0 {
		return routes
	}
	for _, door := range in.Doors {
		for _, operation := range door.Operations {
			// A path of parameters alone would be the end of any other.
			if parts := segments(operation.Path); operation.Secured && slices.ContainsFunc(parts, func(part string) bool { return !isParameter(part) }) {
				routes = append(routes, route{operation.Method, parts, true})
			}
		}
	}
	return routes
}

func isParameter(segment string) bool { return segment == "*" || strings.HasPrefix(segment, "{") }

func (r route) covers(method string, parts []string) bool {
	if len(parts) < len(r.segments) || strings.EqualFold(method, "OPTIONS") || r.method != "" && !strings.EqualFold(method, r.method) {
		return false
	}
	if r.described {
		parts = parts[len(parts)-len(r.segments):]
	}
	return slices.EqualFunc(r.segments, parts[:len(r.segments)], func(want, got string) bool { return isParameter(want) || want == got })
}
