package plan

// Records declares the files that the owner exports, and their fields.
type Records struct{}

// A Finding is what a person settled about one deep check.
type Finding struct{}
