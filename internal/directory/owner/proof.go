package owner

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/directory"
)

const (
	// lookTimeout bounds the look in each one place.
	lookTimeout   = 6 * time.Second
	largestFile   = 16 << 10
	mostRedirects = 3
)

// findToken returns nil if the domain publishes the token, and else says what each place held.
func (d *Desk) findToken(ctx context.Context, claimed domain, token string) error {
	var misses []string
	if name := claimed.dnsName(); name != "" {
		if d.inDNS(ctx, name, token) {
			return nil
		}
		misses = append(misses, "no TXT record of "+name+" is the token")
	}
	client := guard.New(guard.Config{Policy: guard.Policy{Ranges: d.config.AllowPrivate}})
	defer client.Close()
	for _, address := range claimed.files() {
		err := inFile(ctx, client, claimed, address, token)
		if err == nil {
			return nil
		}
		misses = append(misses, fmt.Sprintf("%s %v", address, err))
	}
	return &directory.Error{Code: directory.CodeProofFailed, Message: "The token was not found: " + strings.Join(misses, "; ") + ". Publish it, then try this claim again."}
}

func (d *Desk) inDNS(ctx context.Context, name, token string) bool {
	ctx, cancel := context.WithTimeout(ctx, lookTimeout)
	defer cancel()
	// The final dot keeps the resolver's search domains from answering in the name's place.
	records, err := d.config.LookupTXT(ctx, name+".")
	return err == nil && isAmong(token, records)
}

// inFile's errors finish a sentence about the address. They never quote what a server sent.
func inFile(ctx context.Context, client *guard.Client, claimed domain, address *url.URL, token string) error {
	ctx, cancel := context.WithTimeout(ctx, lookTimeout)
	defer cancel()
	for range mostRedirects + 1 {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
		if err != nil {
			return errors.New("is not a valid address")
		}
		answer, err := client.Do(request, guard.Limit{Bytes: largestFile})
		if err != nil {
			return unread(guard.Explain(err, address.String()).Code)
		}
		location := answer.Header.Get("Location")
		if answer.Exchange.Status/100 != 3 || location == "" {
			return holds(answer, token)
		}
		if address, err = address.Parse(location); err != nil || !claimed.owns(address) {
			return errors.New("redirects away from this domain's file")
		}
	}
	return errors.New("redirects too often")
}

func unread(code string) error {
	if code == guard.CodePrivate {
		return errors.New("is a private address, which the operator has not listed with --allow-private")
	}
	return fmt.Errorf("could not be read (%s)", code)
}

func holds(answer guard.Answer, token string) error {
	switch {
	case answer.Exchange.Status != http.StatusOK:
		return fmt.Errorf("answered with status %d", answer.Exchange.Status)
	case strings.Contains(answer.Exchange.MediaType(), "html") && strings.Contains(string(answer.Body), "<"),
		strings.Contains(http.DetectContentType(answer.Body), "html"):
		// A site may answer every path with a page that its visitors can write on.
		return errors.New("is a web page, not a text file")
	case !isAmong(token, strings.Split(strings.TrimPrefix(string(answer.Body), "\ufeff"), "\n")):
		return errors.New("has no line that is the token alone")
	}
	return nil
}

func isAmong(token string, lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) == token })
}
