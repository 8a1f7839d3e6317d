package plan

import (
	"errors"
	"slices"
)

// Browsing declares the task paths to walk in a browser.
type Browsing struct {
	// Paths are the key tasks; the rubric asks for three.
	Paths []TaskPath `json:"paths,omitempty" unique:"name"`
	// SignIn is what a sign_in step does.
	SignIn *SignIn `json:"sign_in,omitempty"`
	// Empty leads to a list with nothing in it, and expects the words that say so.
	Empty *BrowserCall `json:"empty,omitempty"`
	// Error leads to a refusal, such as a declined card, and expects the words that say so.
	Error *BrowserCall `json:"error,omitempty"`
}

// Validate makes sure that each state can be recognised, and each path can sign in.
func (b Browsing) Validate() error {
	for _, state := range []*BrowserCall{b.Empty, b.Error} {
		if state != nil && state.Expectation() == "" {
			return errors.New("nothing shows that the empty or error state was reached; end its steps with expect")
		}
	}
	if b.SignIn == nil && slices.ContainsFunc(b.Paths, func(path TaskPath) bool { return path.SignsIn() }) {
		return errors.New("a path has a sign_in step, but nothing says how to sign in; add browsing.sign_in")
	}
	return nil
}

// A TaskPath is one task, from its first page to the words that show it is done.
type TaskPath struct {
	// Name says what the task is.
	Name string `json:"name" required:"true" example:"Buy a mug"`
	BrowserCall
	// As is the principal whose headers are sent; the default is buyer, or nobody on a path that signs in.
	As string `json:"as,omitempty"`
	// Commits is true when the last action adds one entry to the record of effects.
	Commits bool `json:"commits,omitempty"`
	// Request is the path of the request that has the effect, where the last action sends several.
	Request string `json:"request,omitempty" format:"url"`
	// Resume are the steps to take after a failure, before the last action is repeated.
	Resume []BrowserStep `json:"resume,omitempty"`
	// Expiry says how the path goes on when its session has expired just before the last action (FORM-04).
	Expiry *Expiry `json:"expiry,omitempty"`
}

// An Expiry is what a page does about an expired session.
type Expiry struct {
	// Says are the words that tell a person how to go on, where they are not usual ones.
	Says string `json:"says,omitempty"`
	// Resume are the steps to take before the last action is repeated; the default is to start the path again.
	Resume []BrowserStep `json:"resume,omitempty"`
}

// Validate makes sure that the task does something, and that its end can be recognised.
func (p TaskPath) Validate() error {
	if p.LastAction() < 0 || p.Expectation() == "" {
		return errors.New("the path needs an action, and words that show it is done; give it steps that end with expect")
	}
	if last := p.Steps[p.LastAction()]; p.Commits && ((last.Click == "" && last.Press == "") || last.Only != "") {
		return errors.New("the path commits, but not by an explicit action; make its last action a click or a press, at every width")
	}
	return nil
}

// A SignIn is how to sign in with a test account, from the page that asks for it.
type SignIn struct {
	// Password is what {password} stands for.
	Password string `json:"password,omitempty" secret:"true"`
	// Steps fill in and send the form.
	Steps []BrowserStep `json:"steps" required:"true" example:"[{fill: Password, value: \"{password}\"}, {click: Sign in}]"`
	// Confirmation are the steps of a sign-in that is confirmed by a {link} or {code} from the hook mailbox (ACCT-01).
	Confirmation []BrowserStep `json:"confirmation,omitempty"`
	// Recovery are the steps of getting in with a forgotten password, which may also use {link} and {code} (ACCT-01).
	Recovery []BrowserStep `json:"recovery,omitempty"`
	// NoConfirmation is true when the site never has a sign-in or a new account confirmed.
	NoConfirmation bool `json:"no_confirmation,omitempty"`
	// NoRecovery is true when the site has no way to recover an account.
	NoRecovery bool `json:"no_recovery,omitempty"`
}

// Validate refuses a sign-in that would never end, and steps for what the site is said to lack.
func (s SignIn) Validate() error {
	if (BrowserCall{Steps: slices.Concat(s.Steps, s.Confirmation, s.Recovery)}).SignsIn() {
		return errors.New("the steps of signing in have a sign_in step themselves; remove it")
	}
	if (s.NoConfirmation && len(s.Confirmation) > 0) || (s.NoRecovery && len(s.Recovery) > 0) {
		return errors.New("there are steps for a confirmation or recovery that the site is said to lack; keep one of the two")
	}
	return nil
}

// A BrowserCall is a series of steps in a browser.
type BrowserCall struct {
	// URL is the page to start from.
	URL string `json:"url" required:"true" format:"url" example:"/basket"`
	// Steps are taken in order.
	Steps []BrowserStep `json:"steps,omitempty"`
}

// LastAction returns the index of the last step that is not an expectation, or -1.
func (c BrowserCall) LastAction() int {
	last := len(c.Steps) - 1
	for last >= 0 && c.Steps[last].Expect != "" {
		last--
	}
	return last
}

// Expectation returns the words that the last step expects, if it does.
func (c BrowserCall) Expectation() string {
	if len(c.Steps) == 0 {
		return ""
	}
	return c.Steps[len(c.Steps)-1].Expect
}

// SignsIn reports whether one of the steps signs in.
func (c BrowserCall) SignsIn() bool {
	return slices.ContainsFunc(c.Steps, func(step BrowserStep) bool { return step.SignIn != "" })
}

// A BrowserStep does one thing. A control is named by its accessible name, or the first words of it.
type BrowserStep struct {
	// Click names a button, a link or another control to activate.
	Click string `json:"click,omitempty" oneof:"thing to do"`
	// Fill names a field to type the value into.
	Fill string `json:"fill,omitempty" oneof:"thing to do"`
	// Choose names a select element in which to pick the value.
	Choose string `json:"choose,omitempty" oneof:"thing to do"`
	// Check names a checkbox, a radio button or a switch to turn on.
	Check string `json:"check,omitempty" oneof:"thing to do"`
	// Press is a key to press.
	Press string `json:"press,omitempty" oneof:"thing to do" enum:"Enter,Space,Escape,Tab,ArrowDown,ArrowUp,ArrowLeft,ArrowRight"`
	// Open is an address to go to.
	Open string `json:"open,omitempty" oneof:"thing to do" format:"url"`
	// Expect is text that the page must come to show.
	Expect string `json:"expect,omitempty" oneof:"thing to do"`
	// SignIn takes the steps of browsing.sign_in, and gives the page that they should return to; * stands for one segment.
	SignIn string `json:"sign_in,omitempty" oneof:"thing to do" format:"url"`

	// Value is the text to fill in, or the option to choose.
	Value string `json:"value,omitempty"`
	// Role is the control's ARIA role, where the name alone is not enough.
	Role string `json:"role,omitempty"`
	// Only keeps the step to one width, such as opening the menu on a phone.
	Only string `json:"only,omitempty" enum:"desktop,phone"`
}

// Validate makes sure that a value is given where one is used, and nowhere else.
func (s BrowserStep) Validate() error {
	switch {
	case s.Choose != "" && s.Value == "":
		return errors.New("the step does not say what to choose; add value")
	case s.Value != "" && s.Fill == "" && s.Choose == "":
		return errors.New("only fill and choose take a value; remove it")
	}
	return nil
}
