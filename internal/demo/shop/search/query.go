package search

import (
	"cmp"
	"fmt"
	"math"
	"net/url"
	"strconv"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

const (
	maxQueryLength = 200
	maxPageSize    = 20
)

// A query is what a caller has asked of search.
type query struct {
	words                   string
	maxPrice, limit, cursor int
	inStock, dishwasherSafe bool
}

func readQuery(parameters url.Values) (query, error) {
	var problem error
	refuse := func(name, advice string) {
		problem = cmp.Or[error](problem, &trade.Refusal{Code: trade.Invalid, Field: name, Message: fmt.Sprintf("Give %s as %s.", name, advice)})
	}
	number := func(name string, least, most, usual int) int {
		value, err := strconv.Atoi(cmp.Or(parameters.Get(name), strconv.Itoa(usual)))
		if err != nil || value < least || value > most {
			refuse(name, fmt.Sprintf("a whole number from %d to %d", least, most))
		}
		return value
	}
	flag := func(name string) bool {
		value, err := strconv.ParseBool(cmp.Or(parameters.Get(name), "false"))
		if err != nil {
			refuse(name, "true or false")
		}
		return value
	}
	asked := query{
		words: parameters.Get("query"), inStock: flag("in_stock"), dishwasherSafe: flag("dishwasher_safe"),
		maxPrice: number("max_price_pence", 0, math.MaxInt32, math.MaxInt32),
		limit:    number("limit", 1, maxPageSize, maxPageSize), cursor: number("cursor", 0, math.MaxInt32, 0),
	}
	if utf8.RuneCountInString(asked.words) > maxQueryLength {
		refuse("query", fmt.Sprintf("at most %d characters", maxQueryLength))
	}
	return asked, problem
}
