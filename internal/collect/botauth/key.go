package botauth

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

const keyFile = "signing-key.pem"

// FromEnvironment returns this user's signer, making the key on first use.
// Where nothing can be stored, as on a read-only file system, the key lasts
// for the life of the process.
func FromEnvironment() (*Signer, error) {
	agent, err := agentFromEnvironment()
	if err != nil {
		return nil, err
	}
	key, err := storedKey()
	if err != nil {
		return nil, err
	}
	return NewSigner(key, agent), nil
}

func agentFromEnvironment() (Agent, error) {
	value, dictionary := strings.CutPrefix(os.Getenv("DOORKNOCK_SIGNATURE_AGENT"), label+"=")
	if value = strings.Trim(value, `" `); value == "" {
		return Agent{}, nil
	}
	address, err := url.Parse(value)
	if err != nil || address.Host == "" || strings.ContainsFunc(value, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return Agent{}, fmt.Errorf("DOORKNOCK_SIGNATURE_AGENT is %q; set it to the origin that serves your key directory, such as https://crawler.example", value)
	}
	return Agent{Origin: value, Dictionary: dictionary}, nil
}

var processKey = sync.OnceValue(func() ed25519.PrivateKey {
	_, key, _ := ed25519.GenerateKey(nil)
	return key
})

func storedKey() (ed25519.PrivateKey, error) {
	folder := os.Getenv("DOORKNOCK_CONFIG_DIR")
	if folder == "" {
		if config, err := os.UserConfigDir(); err == nil {
			folder = filepath.Join(config, "doorknock")
		} else {
			return processKey(), nil
		}
	}
	path := filepath.Join(folder, keyFile)
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		store(path, processKey())
		content, err = os.ReadFile(path)
	}
	if err == nil {
		return parseKey(content, path)
	}
	return processKey(), nil
}

// store links a finished draft into place, so that of two first runs one wins whole.
func store(path string, key ed25519.PrivateKey) {
	der, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil || os.MkdirAll(filepath.Dir(path), 0o700) != nil {
		return
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".key-*")
	if err != nil {
		return
	}
	defer os.Remove(draft.Name())
	if errors.Join(pem.Encode(draft, &pem.Block{Type: "PRIVATE KEY", Bytes: der}), draft.Close()) == nil {
		_ = os.Link(draft.Name(), path)
	}
}

func parseKey(content []byte, path string) (ed25519.PrivateKey, error) {
	if block, _ := pem.Decode(content); block != nil {
		parsed, _ := x509.ParsePKCS8PrivateKey(block.Bytes)
		if key, ok := parsed.(ed25519.PrivateKey); ok {
			return key, nil
		}
	}
	return nil, fmt.Errorf("%s is not an Ed25519 private key in PEM form; restore it, or delete it to have a new one made", path)
}
