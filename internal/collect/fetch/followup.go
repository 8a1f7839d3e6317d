package fetch

import (
	"context"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
)

// FollowUp reads addresses at the same time, and says in the same order what came of each.
func (s *Session) FollowUp(ctx context.Context, addresses []string) []evidence.FollowUp {
	results := make([]evidence.FollowUp, len(addresses))
	var reads sync.WaitGroup
	for i, address := range addresses {
		reads.Go(func() {
			results[i].URL = address
			exchange, err := s.Get(ctx, Request{URL: address, Limit: guard.PageLimit})
			if exchange != nil {
				results[i].Exchange = exchange.ID
			}
			if failure := Failure(address, exchange, err); failure != nil {
				results[i].Code, results[i].Message = failure.Code, failure.Message
			}
		})
	}
	reads.Wait()
	return results
}
