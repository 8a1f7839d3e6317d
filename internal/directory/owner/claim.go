package owner

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"time"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
)

const (
	claimLife   = 24 * time.Hour
	grantLife   = 30 * 24 * time.Hour
	tokenPrefix = "doorknock-verification="
)

var (
	errNoClaim = &directory.Error{Code: directory.CodeProofFailed, Message: "This domain has no such claim, or it has expired or been used. Start a new claim."}
	errNoGrant = &directory.Error{Code: directory.CodeUnauthorized, Message: "The owner token is not this domain's, or it has expired or been replaced. Prove the domain to get a new one."}
)

// Claim starts a proof of ownership. Its answer does not show whether the business is stored or hidden.
func (d *Desk) Claim(ctx context.Context, key, client string) (directory.Claim, error) {
	if err := d.limiter.Allow(client); err != nil {
		return directory.Claim{}, err
	}
	claimed, err := parseDomain(key)
	if err != nil {
		return directory.Claim{}, err
	}
	claim := directory.Claim{
		ID: rand.Text(), Token: tokenPrefix + rand.Text(), ExpiresAt: after(claimLife),
		DNSName: claimed.dnsName(), FileURL: claimed.files()[0].String(),
	}
	err = d.store.Write(ctx, func(tx store.Tx) error {
		if _, err := tx.Exec(ctx, "DELETE FROM claims WHERE expires_at <= $1", now()); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, "INSERT INTO claims (id_hash, key, token, expires_at) VALUES ($1, $2, $3, $4)",
			hash(claim.ID), claimed.key, claim.Token, claim.ExpiresAt.UnixMilli())
		return err
	})
	if err != nil {
		return directory.Claim{}, err
	}
	return claim, nil
}

// Prove looks for a claim's token in DNS and on the site. Only success spends the claim.
// The new grant ends any earlier one, so that a domain's last holder keeps no say.
func (d *Desk) Prove(ctx context.Context, key, claimID, client string) (directory.Grant, error) {
	if err := d.limiter.Allow(client); err != nil {
		return directory.Grant{}, err
	}
	claimed, err := parseDomain(key)
	if err != nil {
		return directory.Grant{}, err
	}
	const openClaim = " FROM claims WHERE id_hash = $1 AND key = $2 AND expires_at > $3"
	var token string
	err = d.store.Read(ctx, func(tx store.Tx) error {
		return tx.QueryRow(ctx, "SELECT token"+openClaim, hash(claimID), claimed.key, now()).Scan(&token)
	})
	if store.IsNoRows(err) {
		return directory.Grant{}, errNoClaim
	} else if err != nil {
		return directory.Grant{}, err
	}
	if err := d.findToken(ctx, claimed, token); err != nil {
		return directory.Grant{}, err
	}

	grant := directory.Grant{OwnerToken: rand.Text(), ExpiresAt: after(grantLife)}
	err = d.store.Write(ctx, func(tx store.Tx) error {
		// Of several proofs at once, only one deletes the row.
		if spent, err := tx.Exec(ctx, "DELETE"+openClaim, hash(claimID), claimed.key, now()); err != nil {
			return err
		} else if spent == 0 {
			return errNoClaim
		}
		return keepGrant(ctx, tx, claimed.key, grant)
	})
	if err != nil {
		return directory.Grant{}, err
	}
	return grant, nil
}

func keepGrant(ctx context.Context, tx store.Tx, key string, grant directory.Grant) error {
	if _, err := tx.Exec(ctx, "DELETE FROM grants WHERE expires_at <= $1", now()); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `INSERT INTO grants (key, token_hash, expires_at) VALUES ($1, $2, $3)
		ON CONFLICT (key) DO UPDATE SET token_hash = excluded.token_hash, expires_at = excluded.expires_at`,
		key, hash(grant.OwnerToken), grant.ExpiresAt.UnixMilli())
	return err
}

// admit checks an owner's token, and returns the key as it is stored.
func (d *Desk) admit(ctx context.Context, key, ownerToken string) (string, error) {
	owned, err := parseDomain(key)
	if err != nil {
		return "", err
	}
	var granted []byte
	err = d.store.Read(ctx, func(tx store.Tx) error {
		return tx.QueryRow(ctx, "SELECT token_hash FROM grants WHERE key = $1 AND expires_at > $2", owned.key, now()).Scan(&granted)
	})
	if err != nil && !store.IsNoRows(err) {
		return "", err
	}
	if subtle.ConstantTimeCompare(granted, hash(ownerToken)) != 1 {
		return "", errNoGrant
	}
	return owned.key, nil
}

// hash needs no salt or stretching, since each secret is 128 random bits.
func hash(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

func now() int64 { return time.Now().UnixMilli() }

func after(life time.Duration) time.Time { return time.Now().Add(life).UTC().Truncate(time.Second) }
