package api

import (
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"sluice/internal/service"
	"sluice/internal/store"
)

// ByID takes an id from the path.
type ByID struct {
	ID string `path:"id"`
}

// withBody is a request about the thing with an id.
type withBody[T any] struct {
	ByID
	Body T
}

// Paging takes a page from the query.
type Paging struct {
	Limit  int    `query:"limit" default:"50" minimum:"1" maximum:"1000"`
	Cursor string `query:"cursor" doc:"The next of the page before."`
}

// page asks for one item more than it shows, to learn whether another page follows.
func (p Paging) page() store.Page { return store.Page{Before: p.Cursor, Limit: p.Limit + 1} }

// List is one page, newest first.
type List[T any] struct {
	Items []T    `json:"items" nullable:"false"`
	Next  string `json:"next" doc:"The cursor of the next page. Empty on the last."`
}

func list[T any](p Paging, items []T, cursor func(T) string) List[T] {
	if len(items) <= p.Limit {
		return List[T]{Items: items}
	}
	return List[T]{items[:p.Limit], cursor(items[p.Limit-1])}
}

// Done is the answer of a route that has nothing to tell.
type Done struct{}

// discreet is an answer that an agent's own token gets only in brief.
type discreet[Brief, Full any] struct{ value any }

func tell[Brief, Full any](caller service.Caller, brief Brief, full Full) discreet[Brief, Full] {
	if caller.Role == service.RoleSession {
		return discreet[Brief, Full]{brief}
	}
	return discreet[Brief, Full]{full}
}

func (d discreet[Brief, Full]) MarshalJSONTo(out *jsontext.Encoder) error {
	return json.MarshalEncode(out, d.value)
}

func (discreet[Brief, Full]) Schema(r huma.Registry) *huma.Schema {
	return &huma.Schema{
		Description: "A session's own token gets the first form.",
		AnyOf:       []*huma.Schema{r.Schema(reflect.TypeFor[Brief](), true, ""), r.Schema(reflect.TypeFor[Full](), true, "")},
	}
}

// duration reads a parameter such as "30s". Empty is zero.
func duration(name, text string) (time.Duration, error) {
	d, err := time.ParseDuration(text)
	if text != "" && (err != nil || d < 0) {
		return 0, huma.Error422UnprocessableEntity(name + " must be a duration such as 30s or 24h")
	}
	return d, nil
}
