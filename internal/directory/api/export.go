package api

import (
	"mime"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/doorknock/doorknock/internal/directory"
)

const exportID = "exportBusiness"

// export streams the zip, which may be too large to hold.
func export(ctx huma.Context, owners directory.Owners, in *ownerCall) {
	_, w := humago.Unwrap(ctx)
	key := in.Key.normal()
	zip := &download{to: w, name: strings.ReplaceAll(key, ":", "_") + ".zip"}
	err := owners.Export(ctx.Context(), key, in.Credential.token(), zip)
	if err == nil {
		return
	}
	failure := problemFor(ctx.Context(), exportID, err)
	if zip.started {
		// Only a broken connection can now tell the client that the file is not whole.
		panic(http.ErrAbortHandler)
	}
	failure.write(w)
}

// A download sets its fields with its first byte, so that an earlier error can still be a problem.
type download struct {
	to      http.ResponseWriter
	name    string
	started bool
}

func (d *download) Write(part []byte) (int, error) {
	if !d.started {
		d.started = true
		d.to.Header().Set("Content-Type", "application/zip")
		d.to.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": d.name}))
	}
	return d.to.Write(part)
}
