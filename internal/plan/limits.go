package plan

import (
	"cmp"
	"errors"
	"time"
)

// Limits declares the agreed quota and the budgets for time and size.
type Limits struct {
	// Quota is a small allowance that the owner agrees may be used up (OPS-02, OPS-03).
	Quota *Quota `json:"quota,omitempty"`
	// RetryHeader is the header that says when to retry, where it is not Retry-After.
	RetryHeader string `json:"retry_header,omitempty" format:"header-name"`
	// RetryField is the JSONPath, in an error, of the seconds to wait before a retry.
	RetryField string `json:"retry_field,omitempty" format:"jsonpath"`
	// Timeout is the longest that a call should take (REL-01).
	Timeout string `json:"timeout,omitempty" format:"duration"`
	// JobWithin is the longest that a background job should take, a restart included (REL-02).
	JobWithin string `json:"job_within,omitempty" format:"duration"`
	// JobDone is the state of a job that has succeeded, where it has no usual name.
	JobDone string `json:"job_done,omitempty"`
	// ResponseBytes is the size that no answer should exceed (TOOL-04).
	ResponseBytes int `json:"response_bytes,omitempty"`
	// PageItems is the most items that one page of a list should hold; the default is 100.
	PageItems int `json:"page_items,omitempty"`
}

// Validate refuses a budget that nothing could meet.
func (l Limits) Validate() error {
	if l.ResponseBytes < 0 || l.PageItems < 0 {
		return errors.New("response_bytes or page_items is negative; give a number above 0")
	}
	return nil
}

// A Quota is how many requests each principal may make of one role.
type Quota struct {
	// Role is the reading role that the quota applies to; the default is metered.
	Role string `json:"role,omitempty" enum:"metered,catalog,search,effects"`
	Allowance
}

// An Allowance is how many requests may be made in some time.
type Allowance struct {
	// Requests is the allowance, from 2 to 100.
	Requests int `json:"requests" required:"true" example:"10"`
	// Per is the time in which the allowance is renewed; the default is 1m.
	Per string `json:"per,omitempty" format:"duration"`
}

// Validate keeps the test of a quota from becoming a test of load.
func (a Allowance) Validate() error {
	if a.Requests < 2 || a.Requests > 100 {
		return errors.New("the quota must be from 2 to 100 requests; set a small one in the sandbox, and give that")
	}
	return nil
}

// Period returns the time in which the allowance is renewed.
func (a Allowance) Period() time.Duration {
	period, _ := time.ParseDuration(cmp.Or(a.Per, "1m"))
	return period
}
