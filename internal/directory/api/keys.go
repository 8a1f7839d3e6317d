package api

import (
	"maps"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/collect/botauth"
	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/request"
)

// keySignatureLife is well beyond the hour for which the directory may be cached.
const keySignatureLife = 24 * time.Hour

// serveKeyDirectory publishes the key with which the crawler signs its requests.
func serveKeyDirectory() http.HandlerFunc {
	load := sync.OnceValues(botauth.FromEnvironment)
	return func(w http.ResponseWriter, r *http.Request) {
		signer, err := load()
		if err != nil {
			problemFor(r.Context(), "getKeyDirectory", err).write(w)
			return
		}
		origin, err := url.Parse(request.Origin(r))
		if err != nil {
			newProblem(http.StatusBadRequest, directory.CodeInvalid, "The Host field is not a host. Send the service's own name.").write(w)
			return
		}
		now := time.Now()
		header, body := signer.Directory(origin, now, now.Add(keySignatureLife))
		maps.Copy(w.Header(), header)
		w.Header().Set("Cache-Control", "max-age=3600")
		_, _ = w.Write(body)
	}
}
