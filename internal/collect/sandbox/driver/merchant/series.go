package merchant

import (
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

// Following returns the request for a later step of a role. Its key comes from
// the first step's, so that repeating the role repeats every step.
func Following(request sandbox.Request, step any) sandbox.Request {
	return sandbox.Request{As: request.As, Header: request.Header, Key: sandbox.KeyFrom(fmt.Sprintf("%s %v", request.Key, step))}
}

// FollowedBy returns a later call of a series, with the evidence of the earlier one.
func FollowedBy(earlier, later evidence.Call) evidence.Call {
	later.Artifacts = slices.Concat(earlier.Artifacts, later.Artifacts)
	later.Echoed = later.Echoed || earlier.Echoed
	return later
}
