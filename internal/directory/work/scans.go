package work

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
)

// Scan finds a scan, unless it is of a hidden business.
func (d *Directory) Scan(ctx context.Context, id string) (directory.Scan, error) {
	if strings.Trim(id, "abcdefghijklmnopqrstuvwxyz234567") != "" {
		return directory.Scan{}, directory.ErrNotFound
	}
	scans, err := d.scansWhere(ctx, "id = $1 AND NOT EXISTS (SELECT 1 FROM owner_settings WHERE hidden AND owner_settings.key IN (scans.key, scans.business))", id)
	switch {
	case err != nil:
		return directory.Scan{}, err
	case len(scans) == 0:
		return directory.Scan{}, directory.ErrNotFound
	default:
		return scans[0], nil
	}
}

// ScansOf lists the scans that are kept of a domain, hidden or not, oldest first.
func (d *Directory) ScansOf(ctx context.Context, key string) ([]directory.Scan, error) {
	return d.scansWhere(ctx, "key = $1 OR business = $1 ORDER BY created_at", key)
}

func (d *Directory) scansWhere(ctx context.Context, condition, value string) (scans []directory.Scan, err error) {
	read := func(row store.Row) error {
		var scan directory.Scan
		var createdAt int64
		var result []byte
		if err := row.Scan(&scan.ID, &scan.URL, &scan.Status, &scan.Requests, &scan.Business, &scan.Stands, &scan.Error, &result, &createdAt); err != nil {
			return err
		}
		if scan.CreatedAt = time.UnixMilli(createdAt).UTC(); scan.Status != directory.Done {
			scan.Business = ""
		}
		if scans = append(scans, scan); len(result) == 0 {
			return nil
		}
		return json.Unmarshal(result, &scans[len(scans)-1].Result)
	}
	err = d.Read(ctx, func(tx store.Tx) error {
		return tx.Each(ctx, read, "SELECT id, url, status, requests, business, stands, error, report, created_at FROM scans WHERE "+condition, value)
	})
	return scans, err
}

// ForgetScans deletes a domain's scans. One that is under way then stores nothing.
func ForgetScans(ctx context.Context, tx store.Tx, key string) error {
	_, err := tx.Exec(ctx, "DELETE FROM scans WHERE key = $1 OR business = $1", key)
	return err
}

// Waiting counts the scans that no worker has taken yet.
func (d *Directory) Waiting(ctx context.Context) (waiting int, err error) {
	err = d.Read(ctx, func(tx store.Tx) error {
		return tx.QueryRow(ctx, "SELECT COUNT(*) FROM scans WHERE status = 'queued'").Scan(&waiting)
	})
	return waiting, err
}
