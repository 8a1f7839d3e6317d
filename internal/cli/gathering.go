package cli

import (
	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/audit"
)

// gathering is the flags by which deep and job gather evidence and keep it.
type gathering struct {
	maxPages                           int
	browser, save, evidence, artifacts string
	// savedPlan is where the plan of saved evidence is kept, which a bundle does not say.
	savedPlan string
}

func (g *gathering) registerGathering(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.IntVar(&g.maxPages, "max-pages", audit.DeepMaxPages, "read at most `N` pages")
	registerBrowser(cmd, &g.browser, audit.BrowserAuto)
	flags.StringVar(&g.save, "save", "", "write the evidence to `FILE`, a zip")
	flags.StringVar(&g.evidence, "evidence", "", "judge the saved `FILE`, with no network")
	flags.StringVar(&g.savedPlan, "plan-path", "", "with --evidence: report `FILE` as its plan")
	flags.StringVar(&g.artifacts, "artifacts", "", "write the files that the checks cite into `DIR`")
	// Marking fails only for a flag that does not exist.
	_ = cmd.MarkFlagDirname("artifacts")
}

func (g *gathering) checkGathering(cmd *cobra.Command) error {
	if g.evidence == "" {
		if err := refuseFlags(cmd, "only names the plan of saved evidence; add --evidence FILE, or drop it", "plan-path"); err != nil {
			return err
		}
	}
	return checkReadBounds(g.maxPages, g.save)
}
