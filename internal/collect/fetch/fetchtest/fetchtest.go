// Package fetchtest gives tests a session for servers on loopback.
package fetchtest

import (
	"crypto/ed25519"
	"net/url"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/botauth"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
)

// New returns a signing session that may read the given private origins.
func New(t testing.TB, origins ...string) *fetch.Session {
	t.Helper()
	config := guard.Config{Signer: botauth.NewSigner(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), botauth.Agent{})}
	for _, origin := range origins {
		address, err := url.Parse(origin)
		if err != nil {
			t.Fatal(err)
		}
		config.Policy.Origins = append(config.Policy.Origins, address)
	}
	client := guard.New(config)
	t.Cleanup(client.Close)
	return fetch.NewSession(client, fetch.Options{})
}
