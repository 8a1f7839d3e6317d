package owner

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/doorknock/doorknock/internal/directory"
)

func TestOnlyTheDomainsOwnFileProvesIt(t *testing.T) {
	onEach(t, func(t *testing.T, b bench) {
		cafe, other := openSite(t), openSite(t)
		claim := b.claim(cafe.key)
		other.serve(text(claim.Token))
		b.records[dnsLabel+"127.0.0.1."], b.records[dnsLabel+cafe.key+"."] = []string{claim.Token}, []string{claim.Token}
		for name, file := range map[string]http.HandlerFunc{
			"no file":         http.NotFound,
			"another's token": text(b.claim(cafe.key).Token),
			"part of a line":  text("You looked for " + claim.Token),
			"a page":          text("<html><pre>\n" + claim.Token + "\n</pre>"),
			"an error":        func(w http.ResponseWriter, _ *http.Request) { http.Error(w, claim.Token, http.StatusNotFound) },
			"another host":    http.RedirectHandler(other.url+filePath, http.StatusFound).ServeHTTP,
			"a loop":          http.RedirectHandler(filePath, http.StatusFound).ServeHTTP,
		} {
			cafe.serve(file)
			t.Run(name, func(t *testing.T) { wantCode(t, b.prove(cafe.key, claim), directory.CodeProofFailed) })
		}
		wantCode(t, b.prove(other.key, claim), directory.CodeProofFailed)

		cafe.serve(text("\ufeffan older token\r\n" + claim.Token + "\r\n"))
		wantCode(t, b.prove(cafe.key, directory.Claim{ID: claim.Token}), directory.CodeProofFailed)
		if err := New(b.store, b.directory, Config{}).findToken(t.Context(), domain{key: cafe.key}, claim.Token); err == nil || !strings.Contains(err.Error(), "--allow-private") {
			t.Errorf("an unlisted private address gives %v", err)
		}
		check(t, b.prove(cafe.key, claim))
		wantCode(t, b.prove(cafe.key, claim), directory.CodeProofFailed)
	})
}

func TestADNSProofWorksOnce(t *testing.T) {
	onEach(t, func(t *testing.T, b bench) {
		claim := b.claim("WWW.Mill.example")
		if claim.DNSName != "_doorknock.mill.example" || claim.FileURL != "https://mill.example"+filePath {
			t.Fatalf("got %+v", claim)
		}
		b.records[claim.DNSName+"."] = []string{"v=spf1 -all", "not " + claim.Token}
		if b.inDNS(t.Context(), claim.DNSName, claim.Token) {
			t.Error("a part of a record counts")
		}
		b.records[claim.DNSName+"."] = []string{"v=spf1 -all", claim.Token}
		var proofs sync.WaitGroup
		var granted atomic.Int32
		for range 8 {
			proofs.Go(func() {
				if err := b.prove("mill.example", claim); err == nil {
					granted.Add(1)
				} else {
					wantCode(t, err, directory.CodeProofFailed)
				}
			})
		}
		if proofs.Wait(); granted.Load() != 1 {
			t.Errorf("%d grants", granted.Load())
		}
	})
}

func TestClaimsExpireAndAreLimited(t *testing.T) {
	onEach(t, func(t *testing.T, b bench) {
		cafe := openSite(t)
		claim := b.claim(cafe.key)
		cafe.serve(text(claim.Token))
		b.expire("claims")
		wantCode(t, b.prove(cafe.key, claim), directory.CodeProofFailed)
		if b.claim(cafe.key); b.rows("claims") != 1 {
			t.Error("an expired claim was kept")
		}
		for _, key := range []string{"", "mill.example/menu", "https://mill.example", "a:b@mill.example", "mill\x00.example", "mill.example:0"} {
			_, err := b.Claim(t.Context(), key, "careless")
			wantCode(t, err, directory.CodeInvalid)
		}
		var err error
		for tries := 0; err == nil && tries < 10*attemptsPerMinute; tries++ {
			_, err = b.Claim(t.Context(), cafe.key, "eager")
		}
		wantCode(t, err, directory.CodeRateLimited)
		_, err = b.Prove(t.Context(), cafe.key, claim.ID, "eager")
		wantCode(t, err, directory.CodeRateLimited)
	})
}

func TestWhereARedirectMayLead(t *testing.T) {
	mill, err := parseDomain("mill.example")
	check(t, err)
	for address, want := range map[string]bool{
		"https://www.mill.example" + filePath:     true,
		"https://mill.example:443" + filePath:     true,
		"http://mill.example" + filePath:          false,
		"https://mill.example:8443" + filePath:    false,
		"https://blog.mill.example" + filePath:    false,
		"https://mill.example/uploads/anyone.txt": false,
	} {
		if parsed, _ := url.Parse(address); mill.owns(parsed) != want {
			t.Errorf("%s: want %v", address, want)
		}
	}
}
