package plan

// Search declares queries with their known matches.
type Search struct {
	// ID is the JSONPath of the id within one result, where it has no usual name.
	ID string `json:"id,omitempty" format:"jsonpath"`
	// Queries are what buyers look for; the rubric asks for ten (FIND-01).
	Queries []SearchQuery `json:"queries,omitempty"`
	// Catalog has the id of every product that the catalog role should list (FIND-02).
	Catalog []string `json:"catalog,omitempty"`
	// InvalidFilter is a filter that the search must refuse, written like a query's filters (FIND-03).
	InvalidFilter map[string]any `json:"invalid_filter,omitempty"`
}

// A SearchQuery is one search whose right answer is known.
type SearchQuery struct {
	// Words are what {query} stands for.
	Words string `json:"words,omitempty"`
	// Filters are the buyer's constraints. Each key is a JSONPath in the payload,
	// a placeholder of the search role, or else a parameter.
	Filters map[string]any `json:"filters,omitempty"`
	// Matches are the ids of the products, or of their variants, that must be found.
	Matches []string `json:"matches" required:"true" example:"[kettle]"`
	// Allowed are the ids of further products that may be found.
	Allowed []string `json:"allowed,omitempty"`
}
