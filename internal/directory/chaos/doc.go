// Package chaos kills the built service in mid-run, and checks that no accepted
// scan is lost or stored twice. It has only tests, which take minutes and so run
// only when DOORKNOCK_CHAOS is set.
package chaos
