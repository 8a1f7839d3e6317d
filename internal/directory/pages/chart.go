package pages

import (
	"fmt"

	"github.com/doorknock/doorknock/internal/directory"
)

const dayLayout = "2 Jan 2006"

// A chart is a history of scores. It is laid out in percentages, so that its text keeps its size on a phone.
type chart struct {
	Dots []dot
	// Summary says in words what the chart shows.
	Summary string
	// FirstDay and LastDay label the ends of the time axis; a single check has no FirstDay.
	FirstDay, LastDay string
}

// A dot is one check, and the start of the line that leads to it.
type dot struct{ X, Y, FromX, FromY string }

func newChart(history []directory.Point) chart {
	if len(history) == 0 {
		return chart{}
	}
	first, last := history[0], history[len(history)-1]
	drawn := chart{LastDay: last.CheckedAt.Format(dayLayout)}
	drawn.Summary = fmt.Sprintf("One check so far: it scored %d on %s.", last.Score, drawn.LastDay)
	if len(history) > 1 {
		drawn.FirstDay = first.CheckedAt.Format(dayLayout)
		drawn.Summary = fmt.Sprintf("Over %d checks the score went from %d on %s to %d on %s.", len(history), first.Score, drawn.FirstDay, last.Score, drawn.LastDay)
	}
	span := max(last.CheckedAt.Sub(first.CheckedAt), 1).Seconds()
	for i, point := range history {
		x, y := fmt.Sprintf("%.1f%%", 100-100*last.CheckedAt.Sub(point.CheckedAt).Seconds()/span), fmt.Sprintf("%d%%", 100-point.Score)
		next := dot{x, y, x, y}
		if i > 0 {
			next.FromX, next.FromY = drawn.Dots[i-1].X, drawn.Dots[i-1].Y
		}
		drawn.Dots = append(drawn.Dots, next)
	}
	return drawn
}
