package events

import "github.com/doorknock/doorknock/internal/judge/deep/check"

func judgeSignatures(in *check.Input, f *check.Finding) {
	var events []event
	for _, trial := range trials(in, f, "delivered") {
		events = append(events, noted(trial, "deliveries")...)
	}
	if len(events) == 0 {
		return
	}
	verified, rejected, lacking := 0, 0, ""
	for _, e := range events {
		switch signature := e.Signature; {
		case signature.Scheme == "":
			broke(f, "each event is signed", "%s has no signature", e)
		case signature.Lacking != "":
			lacking = signature.Lacking
		case !signature.Verified:
			broke(f, "a real event verifies", "%s does not verify as %s: %s", e, signature.Scheme, signature.Problem)
			f.Fix = "Check that the plan's secret, or the published key, is the one in use. Then sign the exact bytes that are sent."
		case signature.AlteredVerified:
			verified++
			broke(f, "an altered event does not verify", "the signature of %s does not cover its body", e)
		default:
			verified++
			rejected++
			f.Metric("scheme", signature.Scheme)
		}
	}
	switch lacking {
	case "":
	case "secret":
		f.NeedsPlan("Events are signed, but the plan has no secret to verify them with.", "events:\n  secret: ${WEBHOOK_SECRET}")
	case "key":
		f.Gap("Events are signed, but no public key was found to verify them with.", "Publish the key in the UCP profile's signing_keys, and run again.")
	default:
		f.NeedsPlan("Events carry a signature that fits no known scheme with the plan's secret. If it is an HMAC of the body, name its header.",
			"events:\n  secret: ${WEBHOOK_SECRET}\n  signature_header: X-Signature")
	}
	f.Ratio("events_verified", verified, "events_received", len(events))
	f.Ratio("altered_rejected", rejected, "altered_tried", verified)
	f.Summarise("%d of %d events verified, and %d of %d altered copies were rejected.", verified, len(events), rejected, verified)
}
