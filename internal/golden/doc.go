// Package golden has only tests. They hold a sample of each format that
// Doorknock prints or stores, and the names that it has released.
package golden
