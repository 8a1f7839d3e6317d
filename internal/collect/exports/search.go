package exports

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/export"
)

// search reads a file's records, and finds what is sensitive in them.
func (s *source) search(folder string, k *keeper) (err error) {
	if s.fields, err = fieldsOf(s.kind, s.Fields); err != nil {
		return err
	}
	content, err := readFile(folder, s.File)
	if err != nil {
		return err
	}
	rows, err := export.Parse(content, export.Options{Items: s.Items, Columns: columnsOf(s.fields)})
	if err != nil {
		return err
	}
	for _, row := range rows {
		leaves := export.Leaves(row.Value)
		record, values := evidence.Record{Place: row.Place, Fields: map[string]string{}}, indexOf(leaves)
		for _, f := range s.fields {
			text, present := f.read(row, values)
			if present {
				s.present[f.name] = true
			}
			if !isBlank(text) {
				record.Fields[f.name] = text
			}
		}
		for _, leaf := range leaves {
			k.findSecrets(&record, leaf)
			for _, told := range disclosed(s.kind, leaf) {
				record.Disclosed++
				if kind := export.PersonalKind(told); kind != "" {
					record.Personal = append(record.Personal, evidence.Sighting{Kind: kind, Pointer: told.Pointer})
				}
			}
		}
		if !s.isDecoration(record, row.InTable) {
			s.records = append(s.records, record)
		}
	}
	for _, f := range s.fields {
		if f.mapped && len(rows) > 0 && !s.present[f.name] {
			return fmt.Errorf("no record has %q; correct fields.%s in the plan", s.Fields[f.name], f.name)
		}
	}
	return nil
}

func (k *keeper) findSecrets(record *evidence.Record, leaf export.Leaf) {
	secrets := export.Secrets(leaf)
	if len(secrets) == 0 && k.given.Holds(leaf.Text) {
		secrets = []export.Secret{{Kind: "token"}}
	}
	var sightings []evidence.Sighting
	for _, secret := range secrets {
		sighting := evidence.Sighting{Kind: secret.Kind, Pointer: leaf.Pointer, Part: partOf(leaf), Masked: secret.Masked}
		if !secret.Masked {
			k.found.Add(secret.Value, shortestHidden)
		}
		if (!secret.Masked || sighting.Part == evidence.PartURL) && !slices.Contains(sightings, sighting) {
			sightings = append(sightings, sighting)
		}
	}
	record.Secrets = append(record.Secrets, sightings...)
}

// redact returns the records as they may be stored.
func (s *source) redact(k *keeper) ([]byte, error) {
	for i := range s.records {
		record := &s.records[i]
		for _, f := range s.fields {
			text, given := record.Fields[f.name]
			if !given {
				continue
			}
			// A credential that was found elsewhere is no less one under a harmless name.
			if f.Keep == keepText && len(record.Secrets) == 0 && len(text) >= shortestRecurring && k.found.Holds(text) {
				record.Secrets = []evidence.Sighting{{Kind: "token", Pointer: "/" + f.name}}
			}
			kept, err := k.keep(f.Keep, text)
			if err != nil {
				return nil, fmt.Errorf("%s: the field %q %w", record.Place, f.name, err)
			}
			if record.Fields[f.name] = kept; kept == "" {
				delete(record.Fields, f.name)
			}
		}
		// A member's name may itself be a secret or an email address.
		for _, sightings := range [][]evidence.Sighting{record.Secrets, record.Personal} {
			for i := range sightings {
				sightings[i].Pointer = k.mask(sightings[i].Pointer)
			}
		}
	}
	return json.Marshal(s.records)
}

// shortestRecurring is the length from which a value is not the same as a secret by chance.
const shortestRecurring = 16

// isDecoration is true of a spreadsheet's row of units or of totals, which is no record.
func (s *source) isDecoration(record evidence.Record, inTable bool) bool {
	if s.kind == evidence.ExportFigures || len(record.Secrets)+len(record.Personal) > 0 {
		return false
	}
	id := export.Fold(cmp.Or(record.Fields["id"], record.Fields["request"], record.Fields["order"]))
	return id == "total" || id == "grandtotal" || inTable && len(record.Fields)+record.Disclosed == 0
}
