// Package accuracy measures the readers against labelled corpora. It has only
// tests: run them with -v for the table and every miss. They fail when a figure
// drops below its floor.
package accuracy
