package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/show/jsonl"
	"github.com/doorknock/doorknock/internal/show/text"
	"github.com/doorknock/doorknock/internal/show/wording"
	"github.com/doorknock/doorknock/internal/wholefile"
)

// A format draws one kind of result. A command offers a format by listing it.
type format[T any] struct {
	name string
	// extensions choose this format for an --output file when --format is not given.
	extensions []string
	// header comes before the first result, and between after each but the last.
	header, between string
	draw            func(io.Writer, T, text.Style) error
	// drawAll is set in place of draw when several results make one document.
	drawAll func(io.Writer, ...T) error
	// single is true when a file can hold only one result.
	single bool
}

func textFormat[T any](draw func(io.Writer, T, text.Style) error) format[T] {
	return format[T]{name: "text", between: "\n", draw: draw}
}

func jsonFormat[T any](value func(T) any) format[T] {
	return format[T]{
		name:       "json",
		extensions: []string{".json", ".jsonl", ".ndjson"},
		draw:       func(w io.Writer, result T, _ text.Style) error { return jsonl.Write(w, value(result)) },
	}
}

func markdownFormat[T any](draw func(io.Writer, T) error) format[T] {
	return format[T]{name: "markdown", extensions: []string{".md", ".markdown"}, between: "\n", draw: unstyled(draw)}
}

var htmlExtensions = []string{".html", ".htm"}

func htmlFormat[T any](draw func(io.Writer, T) error) format[T] {
	return format[T]{name: "html", extensions: htmlExtensions, single: true, draw: unstyled(draw)}
}

func sarifFormat[T any](drawAll func(io.Writer, ...T) error) format[T] {
	return format[T]{name: "sarif", extensions: []string{".sarif"}, drawAll: drawAll}
}

func unstyled[T any](draw func(io.Writer, T) error) func(io.Writer, T, text.Style) error {
	return func(w io.Writer, result T, _ text.Style) error { return draw(w, result) }
}

// output is --format and --output.
type output[T any] struct {
	// formats has the default first.
	formats []format[T]
	name    string
	path    string
	chosen  format[T]
}

func (o *output[T]) names() []string {
	names := make([]string, len(o.formats))
	for i, offered := range o.formats {
		names[i] = offered.name
	}
	return names
}

func (o *output[T]) register(cmd *cobra.Command, formats ...format[T]) {
	o.formats = formats
	cmd.Flags().StringVar(&o.name, "format", formats[0].name, "`NAME`: "+wording.List(o.names(), "or"))
	// The default is the first name, and saying so would not fit the line.
	cmd.Flags().Lookup("format").DefValue = ""
	cmd.Flags().StringVarP(&o.path, "output", "o", "", "write the result to `FILE`, not to stdout")
	completeWith(cmd, "format", o.names)
}

// prepare settles the format, and checks that the result can be written.
func (o *output[T]) prepare(cmd *cobra.Command) error {
	if o.path == standardStream {
		o.path = ""
	}
	at := slices.Index(o.names(), strings.ToLower(o.name))
	if at < 0 {
		return fmt.Errorf("%s has no format %q; use --format %s", cmd.Name(), o.name, wording.List(o.names(), "or"))
	}
	o.chosen = o.formats[at]
	extension := strings.ToLower(filepath.Ext(o.path))
	for _, offered := range o.formats {
		if !cmd.Flags().Changed("format") && slices.Contains(offered.extensions, extension) {
			o.chosen = offered
		}
	}
	return checkWritable("output", o.path)
}

// write draws results to stdout, or replaces the output file all at once.
func (o *output[T]) write(console Console, results ...T) error {
	draw := func(w io.Writer) error {
		if o.chosen.drawAll != nil {
			return o.chosen.drawAll(w, results...)
		}
		before := o.chosen.header
		for _, result := range results {
			if _, err := io.WriteString(w, before); err != nil {
				return err
			}
			if err := o.chosen.draw(w, result, console.style(w)); err != nil {
				return err
			}
			before = o.chosen.between
		}
		return nil
	}
	if o.path != "" {
		return wholefile.Write(o.path, draw)
	}
	if err := draw(console.Out); err != nil {
		return fmt.Errorf("cannot write the result: %w", withoutPath(err))
	}
	return nil
}
