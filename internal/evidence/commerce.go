package evidence

// Commerce is what a commerce protocol, a store or an inbox declares.
type Commerce struct{}
