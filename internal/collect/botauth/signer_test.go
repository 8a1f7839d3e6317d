package botauth

import (
	"crypto/ed25519"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/yaronf/httpsign"

	"github.com/doorknock/doorknock/internal/sharedtest"
)

func TestAnotherImplementationVerifiesEachForm(t *testing.T) {
	public, key, _ := ed25519.GenerateKey(nil)
	config := httpsign.NewVerifyConfig().SetAllowedTags([]string{"web-bot-auth"}).SetKeyID(thumbprint(public))
	verifier, err := httpsign.NewEd25519Verifier(public, config, httpsign.Headers("@authority"))
	if err != nil {
		t.Fatal(err)
	}
	for _, agent := range []Agent{{}, {Origin: "https://crawler.example"}, {Origin: "https://crawler.example", Dictionary: true}} {
		request, _ := http.NewRequest(http.MethodGet, "https://shop.example/mcp", nil)
		NewSigner(key, agent).Sign(request)
		if err := httpsign.VerifyRequest(label, *verifier, request); err != nil {
			t.Errorf("%+v: %v", agent, err)
		}
		request.Host, request.URL.Host = "other.example", "other.example"
		if httpsign.VerifyRequest(label, *verifier, request) == nil {
			t.Errorf("%+v: the signature holds for another host", agent)
		}
	}
}

func TestTheDraftsSignatureBasesAreReproduced(t *testing.T) {
	var vectors struct {
		Key   struct{ X string }
		Cases []struct {
			Name, Authority string
			Base            string `json:"signature_base"`
		}
	}
	if err := json.Unmarshal(sharedtest.Read(t, "specs/web-bot-auth/ed25519-signature-bases.json"), &vectors); err != nil {
		t.Fatal(err)
	}
	public, _ := base64.RawURLEncoding.DecodeString(vectors.Key.X)
	parameters := regexp.MustCompile(`created=(\d+);.*expires=(\d+);nonce="([^"]+)"`)
	for _, c := range vectors.Cases[:2] {
		match := parameters.FindStringSubmatch(c.Base)
		created, _ := strconv.ParseInt(match[1], 10, 64)
		expires, _ := strconv.ParseInt(match[2], 10, 64)
		signer := Signer{keyID: thumbprint(public), agent: Agent{Origin: "https://signature-agent.test", Dictionary: strings.Contains(c.Name, "dictionary")}}
		base, _ := signer.signatureBase(c.Authority, time.Unix(created, 0), time.Unix(expires, 0), match[3])
		if want := strings.ReplaceAll(c.Base, "agent2", label); base != want {
			t.Errorf("%s:\n got %s\nwant %s", c.Name, base, want)
		}
	}
}

func TestTheKeyIsMadeOnceAndKeptPrivate(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "config")
	t.Setenv("DOORKNOCK_CONFIG_DIR", folder)
	t.Setenv("DOORKNOCK_SIGNATURE_AGENT", `sig1="https://crawler.example"`)
	signer, err := FromEnvironment()
	if err != nil || signer.agent != (Agent{Origin: "https://crawler.example", Dictionary: true}) {
		t.Fatalf("got %+v, %v", signer, err)
	}
	path := filepath.Join(folder, keyFile)
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Fatalf("key file: %v, %v", info, err)
	}

	_, other, _ := ed25519.GenerateKey(nil)
	_ = os.Remove(path)
	store(path, other)
	if signer, _ := FromEnvironment(); !signer.key.Equal(other) {
		t.Error("the stored key was not used")
	}
	_ = os.WriteFile(path, []byte("junk"), 0o600)
	if _, err := FromEnvironment(); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("a damaged key: got %v", err)
	}
}
