package fetch

import (
	"context"
	"net/url"

	"github.com/doorknock/doorknock/internal/collect/guard"
)

// AskForMarkdown asks for a page again, this time as Markdown. The answer joins
// the exchanges; a failure only means that no such copy was seen.
func (s *Session) AskForMarkdown(ctx context.Context, address *url.URL) {
	if s.permit(ctx, address) == nil {
		_, _ = s.ask(ctx, address, "text/markdown", guard.Limit{Bytes: guard.PageLimit})
	}
}
