package draft

func sandbox(w *writer, _ *survey) {
	w.note("Changing calls need this block and --sandbox. Name a test system, never the live one.")
	w.offer("sandbox:")
	w.offer("  authorized_by: Your name or team")
	w.offer("  origins: [https://staging.example]")
	w.offer("  expires: 2000-01-01  # the last day of the authorisation")
	w.offer("principals:")
	w.offer(`  buyer: {headers: {Authorization: "Bearer ${BUYER_TOKEN}"}}`)
}

// actions shows how roles are bound. The addresses are examples, not the site's own.
func actions(w *writer, _ *survey) {
	w.note("How to act in the sandbox. These are examples: put your own calls in their place.")
	w.offer("actions:")
	w.offer("  commit:  # the step with the effect: pay, book, order")
	w.offer("    http: {method: POST, url: /orders, json: {item: a1, quantity: 1}}")
	w.offer("    key: {header: Idempotency-Key}")
	w.offer("    id: $.id")
	w.offer("  effects:  # your own record of what happened")
	w.offer("    http: {url: /orders}")
	w.offer("    items: $.orders[*]")
}
