// Package wording holds the labels and sentences that every report for people
// shares. It returns plain text, which each format escapes in its own way.
package wording

import (
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
)

// Sentences that do not depend on the result.
const (
	NotCertification = "This is not a certification: it reports what the site and its doors publish. " +
		"Nothing was booked, ordered or paid."
	Incomplete = "This scan is incomplete: something that could change the score was not read. " +
		"See the problems, then scan again."
	NoDoors = "None found. A door is an interface for agents, such as an MCP server, an OpenAPI " +
		"document or a checkout protocol. A contact form or a phone number is not one."
	EvidenceKey = "Tested: a door answered and listed it. Declared: the site says so."
)

// Kind names a profile, as in "shop" or "place to stay, or transport".
func Kind(profile string) string {
	return labelOr(profile, map[string]string{
		"appointments": "appointments",
		"classes":      "classes, lessons or childcare",
		"food":         "restaurant, bar or food",
		"trades":       "trade or quote-led service",
		"stay":         "place to stay, or transport",
		"memberships":  "gym or membership",
		"venues":       "venue or events",
		"general":      "general business",
	})
}

// Rung says what a readiness rung means.
func Rung(readiness report.Readiness) string {
	return labelOr(string(readiness), map[string]string{
		"listed":    "listed (only people can get in touch)",
		"readable":  "readable (agents can read about it, but no door answers them)",
		"askable":   "askable (a door answers an agent's questions)",
		"bookable":  "bookable (a door takes bookings)",
		"orderable": "orderable (a door takes orders or fills a basket)",
		"payable":   "payable (a door that books or orders also takes payment)",
	})
}

// DoorKind names the protocol that a door speaks.
func DoorKind(kind string) string {
	return labelOr(kind, map[string]string{
		"mcp": "MCP", "a2a": "A2A", "openapi": "OpenAPI", "ucp": "UCP", "acp": "ACP", "shopify": "Shopify",
		"woocommerce": "WooCommerce", "inbox": "Inbox", "webmcp": "WebMCP",
	})
}

// DoorStatus says in a word or two what came of knocking.
func DoorStatus(status string) string {
	return labelOr(status, map[string]string{"auth_required": "sign-in", "refused": "not visited"})
}

// Count is a number with its noun, as in "1 page" or "3 pages".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// List joins words as a sentence does: "a, b and c".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

func labelOr(id string, labels map[string]string) string {
	if label, found := labels[id]; found {
		return label
	}
	return id
}

func capitalise(sentence string) string {
	if sentence == "" {
		return ""
	}
	return strings.ToUpper(sentence[:1]) + sentence[1:]
}
