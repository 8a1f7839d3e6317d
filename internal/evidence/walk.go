package evidence

// WalkNote is the name of the trial's note that holds a Walk.
const WalkNote = "walk"

// The trials that bring about a state or an interruption. Any other has its path's name.
const (
	TrialEmpty       = "empty state"
	TrialError       = "error state"
	TrialUnavailable = "failed submission"
	TrialDropped     = "lost answer"
	TrialExpired     = "session expiry"
	// TrialConfirmation and TrialRecovery sign in by another way than the usual one.
	TrialConfirmation = "confirmation"
	TrialRecovery     = "recovery"
)

// The parts of a walk whose effects are counted.
const (
	// CountPrepared covers every step before the last action.
	CountPrepared    = "prepared"
	CountInterrupted = "interrupted"
	CountFinished    = "finished"
)

// A Walk is what happened on one task path in a browser.
type Walk struct {
	Path      string   `json:"path"`
	Moves     []Move   `json:"moves,omitempty"`
	Artifacts []string `json:"artifacts,omitempty"`
	// Completed is true when the path came to the words that show it is done.
	Completed bool `json:"completed,omitempty"`
	// Scenes are the page at the moments that the Scene constants name.
	Scenes map[string]Scene `json:"scenes,omitempty"`
	// Returns has an entry for each sign-in.
	Returns []Return `json:"returns,omitempty"`
	// Interrupted is the kind of request that a fault was put on, or "" if there was none.
	Interrupted string `json:"interrupted,omitempty"`
	// Unstyled lists the origins whose style sheets were refused.
	Unstyled []string `json:"unstyled,omitempty"`
}

// The kinds of request that a walk interrupts.
const (
	ScriptRequest = "script"
	// PageRequest is a form that is sent by loading a new page.
	PageRequest = "page"
)

// The moments of a walk.
const (
	// SceneReady is just before the last action.
	SceneReady = "ready"
	// SceneLoading is while the last action's request is held back.
	SceneLoading = "loading"
	// SceneInterrupted is after that request has failed.
	SceneInterrupted = "interrupted"
	SceneEnd         = "end"
)

// Stop returns the move that could not be made, or nil.
func (w *Walk) Stop() *Move {
	for i := range w.Moves {
		if w.Moves[i].Hitch != "" {
			return &w.Moves[i]
		}
	}
	return nil
}

// A Move is one step of a walk.
type Move struct {
	// Step describes it, as in: click "Pay".
	Step string `json:"step"`
	URL  string `json:"url,omitempty"`
	// Sought is true when it looked for a control, and Matches is how many had the role and name.
	Sought   bool   `json:"sought,omitempty"`
	Matches  int    `json:"matches,omitempty"`
	Selector string `json:"selector,omitempty"`
	// FocusUnseen is true when the keyboard reached the control and nothing showed it.
	FocusUnseen bool  `json:"focus_unseen,omitempty"`
	Hitch       Hitch `json:"hitch,omitempty"`
	// Detail says in words what the hitch was.
	Detail string `json:"detail,omitempty"`
}

// A Hitch is why a move could not be made.
type Hitch string

// The hitches. All but HitchTrouble are the page's doing.
const (
	HitchAbsent    Hitch = "absent"
	HitchAmbiguous Hitch = "ambiguous"
	// HitchInoperable is a control that is covered, disabled, or does not take the input.
	HitchInoperable  Hitch = "inoperable"
	HitchUnreachable Hitch = "unreachable"
	HitchTrapped     Hitch = "trapped"
	// HitchUnmet is expected text that did not appear.
	HitchUnmet Hitch = "unmet"
	// HitchTrouble is a fault of the browser, the network, the server or the plan.
	HitchTrouble Hitch = "trouble"
)

// A Scene is a page at one moment.
type Scene struct {
	URL string `json:"url"`
	// Text is what is visible, a line for each block, and then what only live regions say.
	Text []string `json:"text,omitempty"`
	// Busy is true when the page has aria-busy or a progress bar.
	Busy bool `json:"busy,omitempty"`
	// Fields are the values of the fields that are not sensitive, by their names.
	Fields map[string]string `json:"fields,omitempty"`
	// Done is true when the words that end the path are shown.
	Done       bool   `json:"done,omitempty"`
	DOM        string `json:"dom,omitempty"`
	Screenshot string `json:"screenshot,omitempty"`
}

// A Return is where signing in led.
type Return struct {
	// Intended is the page that the plan says it should lead to, and Arrived whether it did.
	Intended string `json:"intended"`
	Arrived  bool   `json:"arrived,omitempty"`
	// Pending is the input that was last entered before signing in, by field.
	Pending map[string]string `json:"pending,omitempty"`
	Scene   Scene             `json:"scene"`
}
