package evidence

// Records is what the owner handed over: exported files, and the artifacts of recorded findings.
type Records struct {
	Exports []Export `json:"exports,omitempty"`
	// Findings holds each recorded finding's artifacts, by check.
	Findings map[string]FindingArtifacts `json:"findings,omitempty"`
}

// FindingArtifacts are the files that one recorded finding names.
type FindingArtifacts struct {
	// Attached are paths in the bundle.
	Attached []string `json:"attached,omitempty"`
	// Unread says of each other file why it could not be read.
	Unread []string `json:"unread,omitempty"`
}

// ExportKind says what an exported file lists. It is the file's key in the plan.
type ExportKind string

// The kinds of export.
const (
	ExportTraces    ExportKind = "traces"
	ExportOrders    ExportKind = "orders"
	ExportChanges   ExportKind = "changes"
	ExportEvents    ExportKind = "events"
	ExportFeedback  ExportKind = "feedback"
	ExportDeletions ExportKind = "deletions"
	ExportFigures   ExportKind = "figures"
)

// An Export is one exported file. The file itself is never kept.
type Export struct {
	Kind ExportKind `json:"kind"`
	File string     `json:"file"`
	// Fields are those that the file has a place for, even an empty one.
	Fields []string `json:"fields,omitempty"`
	// Attachment holds the file's []Record in JSON.
	Attachment string `json:"attachment"`
}

// A Record is what is kept of one exported record.
type Record struct {
	// Place is where it is in its file, such as "line 3".
	Place string `json:"place"`
	// Fields holds the values that checks compare. People and secrets are stood
	// in for by aliases, free text by Yes, and times are in RFC 3339.
	Fields   map[string]string `json:"fields,omitempty"`
	Secrets  []Sighting        `json:"secrets,omitempty"`
	Personal []Sighting        `json:"personal,omitempty"`
	// Disclosed counts the values that were searched for personal data.
	Disclosed int `json:"disclosed,omitempty"`
}

// Yes is the value of a field of which only the presence or truth is kept.
const Yes = "yes"

// A Sighting is the kind and place of something sensitive, never its value.
type Sighting struct {
	Kind    string `json:"kind"`
	Pointer string `json:"pointer"`
	Part    Part   `json:"part,omitempty"`
	// Masked is true for a secret that was sent in a URL and then hidden in the log.
	Masked bool `json:"masked,omitempty"`
}

// Part is the part of a traced exchange in which a value stands.
type Part string

// The parts of an exchange that checks tell apart.
const (
	PartURL     Part = "url"
	PartRequest Part = "request"
	PartAnswer  Part = "answer"
)
