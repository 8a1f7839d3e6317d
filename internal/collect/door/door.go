// Package door defines what the reader of one kind of door is given and how it
// reports back. Each kind has a package below this one; package discover runs them.
package door

import (
	"context"
	"net/url"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site"
)

// A Reader finds and reads one kind of door, changing nothing.
type Reader struct {
	Kind evidence.DoorKind
	// Paths are the conventional addresses to try on the site's origin.
	Paths []string
	// Rels are the link relations that name this kind of door.
	Rels []string
	// Recognises reports whether an address met in llms.txt or on a page looks
	// like this kind of door. It may be nil.
	Recognises func(address *url.URL) bool
	// Notice looks at each page for signs of the door, and may follow leads or
	// add doors. It must not block on the network. It may be nil.
	Notice func(visit Visit, page site.Page)
	// Read follows one lead. It is called once for each address, concurrently.
	Read func(ctx context.Context, visit Visit, lead Lead)
}

// A Lead is an address where a door may be.
type Lead struct {
	Kind evidence.DoorKind
	URL  string
	// NamedBy is the document that names the address as the business's own. It
	// is empty for a guess, and a guess that finds nothing is not reported.
	NamedBy string
	// InProse is true when the address was met in running text or among links
	// for people, where it may as well be a page about a door.
	InProse bool
	// Tentative is true for another site's address that nothing has yet shown to
	// be the business's own. Whatever goes wrong there is not the business's problem.
	Tentative bool
	// Moves counts the redirects that a reader followed to this address, and MovedFrom is where they began.
	Moves     int
	MovedFrom string
	// Card is what a server card says of the door, if one led here.
	Card *evidence.Door
}

// A Visit is one search for a site's doors. It is safe for concurrent use.
type Visit interface {
	// Session makes the requests and takes the problems.
	Session() *fetch.Session
	// Follow queues a lead for the reader of its kind.
	Follow(lead Lead)
	// Add records a door. Doors of one kind and address are merged.
	Add(door evidence.Door)
}
