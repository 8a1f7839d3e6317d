// Package jobtest holds the tests that rate the example workshop's jobs from end to end.
package jobtest
