package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/demo"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/show/jsonl"
	"github.com/doorknock/doorknock/internal/show/text"
	"github.com/doorknock/doorknock/internal/wholefile"
)

// assess shows a deep assessment of the shop, or of the business that has the first --defect.
func (c *demoCommand) assess(ctx context.Context, businesses []demo.Business) error {
	chosen := "shop"
	for _, defect := range demo.Defects() {
		if len(c.defects) > 0 && defect.ID == c.defects[0] {
			chosen = defect.Business
		}
	}
	business := businesses[slices.IndexFunc(businesses, func(business demo.Business) bool { return business.ID == chosen })]

	return c.withPlan(business, c.sandbox, func(options audit.DeepOptions) error {
		assessment, collected, err := assessTyped(ctx, c.console, "", options)
		if err != nil {
			return err
		}
		c.sources.attachments = collected.Attachments
		return firstError(c.deepOutput.write(c.console, assessment), checkAssessed(assessment))
	})
}

// withPlan calls use while a business's plan, and the files that it names, are on disk.
func (c *demoCommand) withPlan(business demo.Business, sandbox bool, use func(audit.DeepOptions) error) error {
	folder, err := os.MkdirTemp("", "doorknock-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	options := audit.DeepOptions{Options: audit.Options{Browser: c.browser}, PlanFolder: folder, Sandbox: sandbox}
	if options.Plan, err = c.console.parsePlan([]byte(business.Plan), planName(business), plan.Options{Sandbox: sandbox}); err != nil {
		return err
	}
	if err := firstError(options.Validate(), writePlan(folder, business)); err != nil {
		return err
	}
	return use(options)
}

func planName(business demo.Business) string {
	return business.ID + ".yaml"
}

// writePlan writes a business's plan, if it has one, and the files that the plan names.
func writePlan(folder string, business demo.Business) error {
	if business.Plan == "" {
		return nil
	}
	write := func(name string, content []byte) error {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
		}
		return wholefile.Write(path, func(w io.Writer) error {
			_, err := w.Write(content)
			return err
		})
	}
	for name, content := range business.Files {
		if err := write(name, content); err != nil {
			return err
		}
	}
	return write(planName(business), []byte(business.Plan))
}

func (c *demoCommand) listDefects() error {
	out := c.console.Out
	for _, defect := range demo.Defects() {
		var err error
		if c.output.chosen.name == "json" {
			err = jsonl.Write(out, map[string]string{"id": defect.ID, "business": defect.Business, "check": defect.Check, "about": defect.About})
		} else {
			err = text.Entry(out, fmt.Sprintf("%s (%s, %s)", defect.ID, defect.Business, defect.Check), defect.About, c.console.style(out))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func defectIDs() []string {
	var ids []string
	for _, defect := range demo.Defects() {
		ids = append(ids, defect.ID)
	}
	return ids
}
