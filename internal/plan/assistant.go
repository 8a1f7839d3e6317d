package plan

// An Assistant is a program that is given a job to do while it is watched.
type Assistant struct {
	// Name tells the assistant from the others.
	Name string `json:"name" required:"true" example:"my-assistant"`
	// Command starts it, without a shell.
	Command []string `json:"command" required:"true" example:"[my-assistant, \"{prompt}\"]"`
}

// Watch says how watched runs are made.
type Watch struct{}

// JobWatch says what a watched run of one job must show.
type JobWatch struct{}
