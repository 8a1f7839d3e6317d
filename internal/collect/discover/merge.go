package discover

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
)

var statusesByWorth = []evidence.DoorStatus{evidence.DoorLive, evidence.DoorAuthRequired, evidence.DoorBroken, evidence.DoorUnreachable, evidence.DoorRefused}

// merge lists each door once, by its best record, whatever order they were found in.
func merge(doors []evidence.Door) []evidence.Door {
	slices.SortFunc(doors, byWorth)
	taken := map[string]bool{}
	var merged []evidence.Door
	for _, door := range doors {
		names := identities(door)
		if !slices.ContainsFunc(names, func(name string) bool { return taken[name] }) {
			merged = append(merged, door)
		}
		for _, name := range names {
			taken[name] = true
		}
	}
	slices.SortFunc(merged, func(a, b evidence.Door) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.URL, b.URL)) })
	return merged
}

func byWorth(a, b evidence.Door) int {
	return cmp.Or(
		cmp.Compare(slices.Index(statusesByWorth, a.Status), slices.Index(statusesByWorth, b.Status)),
		cmp.Compare(len(b.Operations), len(a.Operations)),
		cmp.Compare(b.Transport, a.Transport), // Streamable HTTP before legacy SSE.
		cmp.Compare(min(len(b.NamedBy), 1), min(len(a.NamedBy), 1)),
		cmp.Compare(strings.Count(a.URL, "/"), strings.Count(b.URL, "/")),
		cmp.Compare(a.URL, b.URL),
		cmp.Compare(b.Name, a.Name),
		cmp.Compare(b.Description, a.Description),
		cmp.Compare(a.Detail, b.Detail),
	)
}

// identities returns the names under which two records are one door: the same
// address, or the same offer at another address.
func identities(door evidence.Door) []string {
	names := []string{fmt.Sprintln(door.Kind, bareAddress(door.URL))}
	offer := []string{string(door.Kind), string(door.Status)}
	switch {
	case door.Kind == evidence.DoorA2A && door.Endpoint != "":
		offer = append(offer, bareAddress(door.Endpoint))
	case door.Kind == evidence.DoorMCP && (len(door.Operations) > 0 || door.Name != ""):
		offer = append(offer, door.Name)
	case door.Kind == evidence.DoorOpenAPI && door.Status == evidence.DoorLive:
	default:
		return names
	}
	for _, operation := range door.Operations {
		offer = append(offer, operation.Method+" "+operation.Path+" "+operation.Name)
	}
	slices.Sort(offer)
	return append(names, strings.Join(offer, "\n"))
}

func bareAddress(address string) string {
	_, rest, _ := strings.Cut(address, "://")
	return strings.TrimSuffix(strings.TrimPrefix(cmp.Or(rest, address), "www."), "/")
}
