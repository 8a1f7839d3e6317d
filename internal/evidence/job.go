package evidence

// KindJob marks a bundle that holds the evidence for a plan's jobs.
const KindJob = "job"

// A Job is what was observed for one job beyond the public read.
type Job struct {
	Name    string  `json:"name"`
	Sandbox Sandbox `json:"sandbox,omitzero"`
	// Files are the attachments that hold a repository's instruction files, by file name.
	Files map[string]string `json:"files,omitempty"`
}

// LookedFor is the entry of Job.Files that lists the file names that were tried.
const LookedFor = "."
