# What fits a fix to one business. The general sentence for each fix is in the
# rules. <thing> stands for booking, order or membership.

# The step to advise where several count as one and none is begun, unless it
# is the first of them.
leads:
  memberships: signup

# How a step is named within a sentence.
phrases:
  availability: checking availability
  book: booking
  order: ordering
  signup: signing up
  change: changing
  cancel: cancelling
  track: tracking
  return: returns
  receipt: receipts
  subscription: managing a membership

# What is missing when a step is partly there.
partial:
  find: Your markup has only part of this.
  catalogue: Your list lacks prices, or is not open to software.
  book: An agent can start a booking but cannot finish it unaided.
  order: An agent can start an order but cannot finish it unaided.
  signup: An agent can start a sign-up but cannot finish it unaided.
  pay: An agent can learn how to pay but cannot do it unaided.
  track: An agent has no open way to ask for the status.
  policies: Your policies are named, but an agent cannot read their terms.
  default: An agent gets only part of the way today.

# Said of a step that acts on a booking, an order or a membership, while an
# agent cannot make one.
early:
  steps: [change, cancel, track, return, receipt]
  note: An agent cannot make the <thing> itself yet, so accept a reference that the customer already has.

# What <add> stands for in the rules, by the kind of door that the business has.
doors:
  none:
    add: In an MCP server of your own, add a tool
    note: Serve it at /mcp, and name it in your llms.txt.
  mcp:
    add: In your MCP server, add a tool
  openapi:
    add: In your API and its OpenAPI document, add an operation
  a2a:
    add: On your agent's card, add a skill
  webmcp:
    add: On your page, add a self-submitting WebMCP form
  ucp:
    add: In an MCP server of your own, add a tool
    note: UCP has no call for this, so serve it at /mcp beside your profile.
  acp:
    add: In an MCP server of your own, add a tool
    note: Serve it at /mcp, beside your ACP door.
  shopify:
    add: In an MCP server of your own, add a tool
    note: >-
      Shopify's built-in doors stop short of this, so it takes an app on a
      subdomain, named in your llms.txt.
  woocommerce:
    add: In an MCP server of your own, add a tool
    note: >-
      The WooCommerce Store API stops short of this, so it takes a plugin,
      named in your llms.txt.
  inbox:
    add: In an MCP server of your own, add a tool
    note: Serve it at /mcp, beside your inbox.

# The item type that gives a step in an agent inbox.
inbox:
  message: message
  negotiate: quote_request
  book: booking
  order: order
  return: refund

# The part of a UCP profile that gives a step.
ucp:
  catalogue: {capability: dev.ucp.shopping.catalog.search}
  track: {capability: dev.ucp.shopping.order}
  order: {capability: dev.ucp.shopping.checkout, handler: true}
  pay: {capability: dev.ucp.shopping.checkout, handler: true}

# The advice for steps that a page can give without any door.
pages:
  catalogue: >-
    Mark up what you sell as schema.org data, each item with an offer that
    has its price and currency.
  availability: >-
    State the stock of each product in its schema.org offer, and keep it
    current.
  policies: >-
    State your terms in plain words with the real numbers, on a page that
    your home page links to.
  returns: >-
    Mark up your returns policy as schema.org data, with the days allowed
    and who pays the postage.
  samples: Replace the sample values with your own.

# The operation to add. A key "step/thing" or "step/profile" wins over "step".
operations:
  catalogue:
    {name: list_services, method: get, path: /services,
     description: List our services with their prices., inputs: [category]}
  catalogue/shop:
    {name: search_products, method: get, path: /products,
     description: Search our products and their prices., inputs: [query]}
  catalogue/food:
    {name: get_menu, method: get, path: /menu,
     description: Get our menu with its prices., inputs: [section]}
  availability:
    {name: check_availability, method: get, path: /availability,
     description: List the free slots on a date., inputs: [date]}
  availability/shop:
    {name: check_stock, method: get, path: /stock,
     description: Check whether a product is in stock., inputs: [sku]}
  message:
    {name: send_message, method: post, path: /messages,
     description: Send us a message and get a reply., inputs: [email, message]}
  negotiate:
    {name: request_quote, method: post, path: /quotes,
     description: Request a quote for a job., inputs: [email, details]}
  book:
    {name: create_booking, method: post, path: /bookings,
     description: Make a booking and get its reference., inputs: [start, name, email]}
  order:
    {name: create_order, method: post, path: /orders,
     description: Place an order and get its number., inputs: [item_id, email, address]}
  signup:
    {name: sign_up, method: post, path: /members,
     description: Sign a customer up as a member., inputs: [name, email]}
  pay:
    {name: pay_<thing>, method: post, path: "/<thing>s/{<thing>_id}/payments",
     description: Pay for your <thing> with a token., inputs: [<thing>_id, payment_token]}
  pay/membership:
    {name: make_payment, method: post, path: /payments,
     description: Pay what is due with a token., inputs: [reference, payment_token]}
  change/booking:
    {name: reschedule_booking, method: patch, path: "/bookings/{booking_id}",
     description: Move a booking to another time., inputs: [booking_id, start]}
  change/order:
    {name: update_order, method: patch, path: "/orders/{order_id}",
     description: Change an order that was placed., inputs: [order_id, address]}
  change/membership:
    {name: update_membership, method: patch, path: "/memberships/{membership_id}",
     description: Change a membership's plan., inputs: [membership_id, plan]}
  cancel:
    {name: cancel_<thing>, method: post, path: "/<thing>s/{<thing>_id}/cancel",
     description: Cancel an existing <thing>., inputs: [<thing>_id]}
  track:
    {name: get_order_status, method: get, path: "/orders/{order_id}",
     description: Get the status of an order., inputs: [order_id]}
  return:
    {name: request_return, method: post, path: "/orders/{order_id}/returns",
     description: Start a return for an order., inputs: [order_id, reason]}
  receipt:
    {name: get_receipt, method: get, path: "/<thing>s/{<thing>_id}/receipt",
     description: Get the receipt for a paid <thing>., inputs: [<thing>_id]}
  subscription:
    {name: pause_membership, method: post, path: "/memberships/{membership_id}/pause",
     description: Pause a membership until a date., inputs: [membership_id, until]}
  policies:
    {name: get_policies, method: get, path: /policies,
     description: Get our cancellation and refund policies., inputs: [topic]}
