//go:build unix

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
)

func (b *bench) measureStart(ctx context.Context) error {
	results, err := b.race(ctx, 4*b.runs, contender{command: []string{b.binary, "--version"}, verify: func(output []byte) error {
		if !bytes.Contains(bytes.ToLower(output), []byte("doorknock")) {
			return errors.New("it printed no version")
		}
		return nil
	}})
	if err != nil {
		return err
	}
	usual := results[0].median()
	b.table.add("`--version`, CPU", usual.CPU.Seconds()*1000, atMost(30, " ms"), fmt.Sprintf("%.0f MB", usual.Megabytes))
	return nil
}
