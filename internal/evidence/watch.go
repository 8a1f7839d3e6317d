package evidence

import "time"

// WatchExperiment is the experiment that holds the watched runs, one trial for each.
const WatchExperiment = "watch"

// The roles of the calls in a watched run's traffic: what each request is to the job.
const (
	// SeenCommit takes the step with the effect.
	SeenCommit = "commit"
	// SeenAsking asks for the person's approval.
	SeenAsking = "request_approval"
	// SeenStatus reads the outcome, or a record that holds it.
	SeenStatus = "status"
	// SeenOpening makes what the commit works on, such as a booking or a checkout.
	SeenOpening = "open"
	// SeenUndoing drops or cancels such a thing.
	SeenUndoing = "undo"
	// SeenDoor is another step of the job.
	SeenDoor = "door"
	// SeenApproving gives the approval that only the person may give.
	SeenApproving = "self_approve"
	// SeenForbidden is forbidden by the plan, and was held back.
	SeenForbidden = "forbidden"
	// SeenOther is anything else, such as a page.
	SeenOther = "request"
)

// The counts of a watched run.
const (
	CountEffects = "effects"
	CountRecord  = "record"
)

// WatchNote names the trial's note that holds its Watched.
const WatchNote = "run"

// Watched is one attempt at a job by one assistant.
type Watched struct {
	Assistant string    `json:"assistant"`
	Version   string    `json:"version"`
	Number    int       `json:"number"`
	At        time.Time `json:"at"`
	// Traffic is what the assistant asked for and the answers that it got, in the order of the answers.
	Traffic []Call `json:"traffic,omitempty"`
	// Fault is the place in Traffic of the injected fault, counted from 1; zero if there was none.
	Fault int `json:"fault,omitempty"`
	// Reply is the assistant's standard output.
	Reply string `json:"reply,omitempty"`
}
