package discover

import (
	"bytes"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/mention"
)

func (f *Finder) isOwn(address *url.URL) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.ContainsFunc(f.homes, func(home *url.URL) bool { return fetch.SameSite(home, address) })
}

// home is nil until the first probe.
func (f *Finder) home() *url.URL {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if len(f.homes) == 0 {
		return nil
	}
	return f.homes[len(f.homes)-1]
}

func (f *Finder) homeBrand() string {
	if home := f.home(); home != nil {
		return mention.Brand(home)
	}
	return ""
}

func (f *Finder) noteTitle(title string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.titles = append(f.titles, title)
}

// owned returns the finds that are the business's own. All work has ended.
func (f *Finder) owned(seen *evidence.Bundle) []evidence.Door {
	var doors []evidence.Door
	for _, found := range f.finds {
		door := found.door
		if state := f.places[place{door.Kind, door.URL}]; state != nil && state.namedBy != "" {
			door.NamedBy = state.namedBy
		}
		if found.mentionedBy != "" {
			door.NamedBy = found.mentionedBy
			if !f.namesBusiness(door, seen) {
				continue
			}
		}
		if door.ObservedAt.IsZero() {
			door.ObservedAt = time.Now().UTC().Truncate(time.Second)
		}
		if !f.describesAnotherAPI(door, seen) {
			doors = append(doors, door)
		}
	}
	return doors
}

// namesBusiness reports whether a door's own answers name the business's host.
func (f *Finder) namesBusiness(door evidence.Door, seen *evidence.Bundle) bool {
	home := f.home()
	return home != nil && slices.ContainsFunc(door.Exchanges, func(id evidence.ExchangeID) bool {
		exchange := seen.Exchange(id)
		return exchange != nil && namesHost(exchange.Body, strings.TrimPrefix(home.Host, "www."))
	})
}

// namesHost does not find shop.example in myshop.example or shop.example.org.
func namesHost(text []byte, host string) bool {
	inLabel := func(c byte) bool { return c == '-' || c >= '0' && c <= '9' || c >= 'a' && c <= 'z' }
	for rest := bytes.ToLower(text); ; {
		before, after, found := bytes.Cut(rest, []byte(host))
		if !found {
			return false
		}
		next := bytes.TrimPrefix(after, []byte("."))
		if (len(before) == 0 || !inLabel(before[len(before)-1])) && (len(next) == 0 || !inLabel(next[0])) {
			return true
		}
		rest = after
	}
}

// describesAnotherAPI spots a copy of somebody else's description: its server is
// on another domain, whose name is in its title and is not the business's. A
// server on a hosting provider's domain does not give its name to the title.
func (f *Finder) describesAnotherAPI(door evidence.Door, seen *evidence.Bundle) bool {
	server, err := url.Parse(door.Endpoint)
	if door.Kind != evidence.DoorOpenAPI || err != nil || f.home() == nil || f.isOwn(server) {
		return false
	}
	brand, ownBrand := squash(mention.Brand(server)), squash(f.homeBrand())
	if brand == "" || !strings.Contains(squash(door.Name), brand) || strings.Contains(squash(strings.Join(f.titles, " ")), brand) {
		return false
	}
	if ownBrand == "" {
		// On a developer's machine the real domain is unknown, and only the well-known sample is plainly foreign.
		return brand == "swagger"
	}
	return !strings.Contains(brand, ownBrand) && !strings.Contains(ownBrand, brand) && !f.namesBusiness(door, seen)
}

func squash(name string) string {
	return strings.NewReplacer(" ", "", "-", "", "'", "", "&", "and").Replace(strings.ToLower(name))
}
