package plan

// A Sandbox authorises changing calls.
type Sandbox struct {
	// AuthorizedBy names who allowed the changing calls.
	AuthorizedBy string `json:"authorized_by" required:"true" example:"Operations team"`
	// Origins are the only places that changing calls may go to.
	Origins []string `json:"origins" required:"true" format:"origin" example:"[https://staging.shop.example]"`
	// Expires is the last day of the authorisation, as 2027-06-30.
	Expires string `json:"expires" required:"true" format:"date" example:"2027-06-30"`
	// Commands lets the plan run programs.
	Commands bool `json:"commands,omitempty"`
	// Env lists the variables that programs inherit, beside PATH and HOME.
	Env []string `json:"env,omitempty"`
	// Budget is the most requests and commands that a run may make; the default is 2000.
	Budget int `json:"budget,omitempty"`
	// Settle is how long a record must stand still before it is counted; the default is 250ms.
	Settle string `json:"settle,omitempty" format:"duration"`
	// Listen is where Doorknock takes the sandbox's calls; the default is a free port on loopback.
	Listen string `json:"listen,omitempty"`
	// PublicURL is the address at which the sandbox reaches that listener, as through a tunnel.
	PublicURL string `json:"public_url,omitempty" format:"site"`
}

// A Principal is one caller's credentials.
type Principal struct {
	// Headers are sent with each of the caller's requests.
	Headers map[string]string `json:"headers,omitempty" keys:"header-name" format:"header-value" secret:"true"`
	// Env is added to the environment of the caller's commands.
	Env map[string]string `json:"env,omitempty" secret:"true"`
}
