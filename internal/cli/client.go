package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json"
	"github.com/spf13/cobra"

	"sluice/internal/api"
	"sluice/internal/server"
)

// client is one run of a command that operates a server.
type client struct {
	ctx         context.Context
	server, key string
	asJSON      bool
	out         *screen
}

// remote makes a command out of something done with a client.
func remote(use, short string, args cobra.PositionalArgs, run func(c *client, args []string) error) *cobra.Command {
	var c client
	cmd := &cobra.Command{
		Use: use, Short: short, Args: args,
		RunE: func(cmd *cobra.Command, args []string) error {
			if c.key = cmp.Or(c.key, os.Getenv("SLUICE_ADMIN_KEY")); c.key == "" {
				return errors.New("set SLUICE_KEY to a key; sluice serve printed the admin key when it first started")
			}
			c.ctx, c.out = cmd.Context(), newScreen(os.Stdout)
			return cmp.Or(run(&c, args), c.out.err)
		},
	}
	cmd.Flags().StringVar(&c.server, "server", "http://"+server.DefaultListen, "the server's `URL`")
	cmd.Flags().StringVar(&c.key, "key", "", "the `KEY` to use; prefer SLUICE_KEY, which other users cannot see")
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print JSON, one object a line")
	return cmd
}

// group makes a command that only holds others.
func group(use, short string, commands ...*cobra.Command) *cobra.Command {
	// Without Args and RunE, a mistyped subcommand would print help and exit 0.
	cmd := &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	cmd.AddCommand(commands...)
	return cmd
}

// refused is a server's answer that trying again will not change.
type refused struct{ error }

// open sends a request, and returns the body of a successful answer. Bytes are
// sent as they are, and any other body as JSON.
func (c *client) open(method, path string, query url.Values, body any) (io.ReadCloser, error) {
	data, raw := body.([]byte)
	var err error
	if !raw && body != nil {
		if data, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(c.ctx, method, strings.TrimRight(c.server, "/")+path, bytes.NewReader(data))
	if err != nil {
		return nil, refused{err}
	}
	request.URL.RawQuery = query.Encode()
	request.Header.Set("Authorization", "Bearer "+c.key)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, fmt.Errorf("%w\nIs sluice serve running? --server names another address", err)
	}
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	defer func() { _ = response.Body.Close() }()
	var problem huma.ErrorModel
	_ = json.UnmarshalRead(io.LimitReader(response.Body, 1<<20), &problem) // without it, the status has to do
	err = errors.New(cmp.Or(problem.Detail, "the server answered "+response.Status))
	for _, detail := range problem.Errors {
		err = fmt.Errorf("%w\n%s: %s", err, detail.Location, detail.Message)
	}
	if response.StatusCode < http.StatusInternalServerError {
		return nil, refused{err}
	}
	return nil, err
}

func fetch[T any](c *client, method, path string, query url.Values, body any) (answer T, err error) {
	response, err := c.open(method, path, query, body)
	if err != nil {
		return answer, err
	}
	defer func() { _ = response.Close() }()
	return answer, json.UnmarshalRead(response, &answer)
}

// ask sends a request and shows its answer.
func ask[T any](c *client, method, path string, query url.Values, body any, forPeople func(T)) error {
	answer, err := fetch[T](c, method, path, query, body)
	if err == nil {
		show(c, answer, forPeople)
	}
	return err
}

func show[T any](c *client, value T, forPeople func(T)) {
	if c.asJSON {
		c.out.json(value)
	} else {
		forPeople(value)
	}
}

const maxPage = 1000

// collect follows a list's pages, until it has limit items if that is positive.
func collect[T any](c *client, path string, query url.Values, limit int) (items []T, err error) {
	paged := url.Values{"limit": {fmt.Sprint(min(cmp.Or(max(limit, 0), maxPage), maxPage))}}
	for name, values := range query {
		paged[name] = values
	}
	for {
		page, err := fetch[api.List[T]](c, http.MethodGet, path, paged, nil)
		if items = append(items, page.Items...); limit > 0 && len(items) >= limit {
			return items[:limit], err
		} else if err != nil || page.Next == "" {
			return items, err
		}
		paged.Set("cursor", page.Next)
	}
}

// tabulate shows a list, with the columns named in heading.
func tabulate[T any](c *client, path string, query url.Values, limit int, heading string, row func(T) []any) error {
	items, err := collect[T](c, path, query, limit)
	if err != nil {
		return err
	}
	var rows [][]any
	for _, item := range items {
		show(c, item, func(item T) { rows = append(rows, row(item)) })
	}
	if !c.asJSON {
		c.out.table(heading, rows)
	}
	return nil
}
