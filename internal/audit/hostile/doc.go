// Package hostile holds only tests: sites that pass each limit, read through a
// whole scan and a whole deep assessment.
package hostile
