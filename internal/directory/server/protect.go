package server

import "net/http"

const (
	largestBody = 1 << 20
	// strictPolicy allows nothing, so a handler that needs styles or images sets its own.
	strictPolicy = "default-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

// protect sets the fields that every answer has, and refuses large bodies and changes asked for by other sites.
func protect(config Config, next http.Handler) http.Handler {
	sameOrigin := http.NewCrossOriginProtection()
	if config.PublicOrigin != "" {
		// A proxy may have rewritten Host. An origin that is malformed is not trusted, which is safe.
		_ = sameOrigin.AddTrustedOrigin(config.PublicOrigin)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", strictPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		// Under no-referrer a browser would send our own forms with "Origin: null".
		w.Header().Set("Referrer-Policy", "same-origin")
		switch {
		case sameOrigin.Check(r) != nil:
			writeProblem(w, http.StatusForbidden, codeCrossOrigin, "A page on another site sent this request. Use this site's own form, or call the API from a program.")
		case r.ContentLength > largestBody:
			writeProblem(w, http.StatusRequestEntityTooLarge, codeTooLarge, "The request's body is over 1 MiB. Send a smaller one.")
		default:
			r.Body = http.MaxBytesReader(w, r.Body, largestBody)
			next.ServeHTTP(w, r)
		}
	})
}
