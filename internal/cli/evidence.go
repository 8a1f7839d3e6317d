package cli

import (
	"slices"

	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
)

// checkRunFiles finds out before a run that it could not keep its evidence, or would write over one of its inputs.
func checkRunFiles(output, save, saved, planPath, baseline string) error {
	return firstError(
		checkWritable("save", save),
		checkDistinct("--output and --save", output, save),
		checkDistinct("--output and --evidence", output, saved),
		checkDistinct("--output and the plan", output, planPath),
		checkDistinct("--save and the plan", save, planPath),
		checkDistinct("--output and --baseline", output, baseline),
		checkDistinct("--save and --baseline", save, baseline),
	)
}

// keepEvidence writes --save and --artifacts.
func keepEvidence(collected *evidence.Bundle, save, artifacts string, cited []string) error {
	var saveErr, extractErr error
	if save != "" {
		saveErr = bundle.Save(save, collected)
	}
	if artifacts != "" {
		extractErr = bundle.Extract(collected, cited, artifacts)
	}
	return firstError(saveErr, extractErr)
}

// citedBy returns the paths in a bundle that one check cites.
func citedBy(artifacts []string, failures []report.Failure) []string {
	paths := slices.Clone(artifacts)
	for _, failure := range failures {
		if failure.Screenshot != "" {
			paths = append(paths, failure.Screenshot)
		}
	}
	return paths
}
