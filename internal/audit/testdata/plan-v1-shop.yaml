version: 1
target: http://127.0.0.1:18080/
profile: commerce
required_fields: [material, length, width, height, weight]
prompts:
  - words: A light mug for camping. Can it go in a microwave?
    product: /products/enamel-mug
    constraints: [weight, camping, microwave]
  - words: A wool blanket wide enough for a double bed. Can it go in a washing machine?
    product: /products/wool-blanket
    constraints: [material, width, washing machine]
  - words: A long linen apron for baking
    product: /products/linen-apron
    constraints: [material, length, baking]
  - words: An unscented candle for the dinner table, no taller than 10 cm
    product: /products/beeswax-candle
    constraints: [unscented, dinner table, height]
  - words: A wooden board for bread that weighs under 1 kg
    product: /products/oak-board
    constraints: [material, bread, weight]
task_set:
  persona: A first-time buyer in Great Britain, on a phone, with £50 to spend
  scope: Choosing a product, and learning the terms before buying
  selection: Every product page, and the questions that customers ask most
  exclusions: [Trade accounts, Delivery outside Great Britain]
  pages: [/, /products, /compare, /products/enamel-mug, /delivery, /returns, /warranty,
    /contact]
  tasks:
    - {name: Find the price of a mug, page: /products/enamel-mug, expect: £12.00}
    - {name: Find the width of the double blanket, page: /products/wool-blanket, expect: 200
        cm}
    - {name: Find what the apron is made of, page: /products/linen-apron, expect: Linen}
    - {name: Learn whether the candle can be used outdoors, page: /products/beeswax-candle,
      expect: Not suitable for outdoor use}
    - {name: Find the weight of the small board, page: /products/oak-board, expect: 850
        g}
    - {name: Compare the products by weight, page: /compare, expect: 180 g}
    - {name: Find the cost of delivery, page: /delivery, expect: £3.95}
    - {name: Find the return window, page: /returns, expect: 30 days}
    - {name: Find the length of the warranty, page: /warranty, expect: 2 years}
    - {name: Find the phone number, page: /contact, expect: "01632 960118"}
    - {name: Find goods within a budget, check: FIND-01}
    - {name: Learn why a search found nothing, check: FIND-03}
    - {name: Tell the shop what went wrong, check: FDBK-01}
earlier_contract: openapi-1.0.0.yaml
sandbox:
  authorized_by: The shopkeeper
  origins: ["http://127.0.0.1:18080"]
  expires: 2099-12-31
  settle: 0s
product: CANDLE-S
payment: {token: success_token, declined: declined_test_token}
customer:
  name: Amira Khan
  email: amira@example.com
  address: {street: 1 Quay Street, city: Leith, postal_code: EH6 6AA, country: GB}
values: {currency: GBP}
actions:
  cart:
    http:
      url: /api/checkouts
      json: {items: [{sku: "{product}", quantity: "{quantity}"}], currency: "{currency}"}
    id: $.id
    state: $.status
    key: &key {header: Idempotency-Key}
    vary: {quantity: 2}
  update:
    http:
      method: PUT
      url: /api/checkouts/{id}
      json:
        items: [{sku: "{product}", quantity: "{quantity}"}]
        email: "{email}"
        address: {street: "{street}", town: "{city}", postcode: "{postal_code}", country: "{country}"}
    id: $.id
    state: $.status
  setup:
    http:
      url: /api/checkouts
      json:
        items: [{sku: "{product}", quantity: "{quantity}"}]
        currency: "{currency}"
        email: "{email}"
        address: {street: "{street}", town: "{city}", postcode: "{postal_code}", country: "{country}"}
    id: $.id
    state: $.status
  review:
    http: {url: "/api/checkouts/{id}"}
    id: $.id
    state: $.status
  commit:
    http: {url: "/api/checkouts/{id}/complete", json: {payment_token: "{payment}"}}
    key: {header: Idempotency-Key}
    id: $.order_id
    state: $.status
    vary: {$.payment_token: second_card_token}
    invalid: {$.payment_token: ""}
  abandon:
    http: {method: POST, url: "/api/checkouts/{id}/cancel"}
    state: $.status
    key: *key
  status:
    http: {url: "/api/orders/{id}"}
    id: $.id
    state: $.status
  effects:
    http: {url: /api/payments}
    items: $.payments[*]
    next: $.next_cursor
    cursor: cursor
  cancel:
    http: {method: POST, url: "/api/orders/{id}/cancel"}
    state: $.status
    key: *key
  refunds:
    http: {url: /api/refunds}
    items: $.refunds[*]
    next: $.next_cursor
    cursor: cursor
  subscribe:
    http: {url: /api/webhooks, json: {url: "{webhook_url}"}}
  unsubscribe:
    http: {method: DELETE, url: "/api/webhooks/{id}"}
  events:
    http: {url: /api/events}
    items: $.events[*]
  metered:
    http: {url: /api/ping}
  start_job:
    http: {method: POST, url: /api/snapshots}
  job:
    http: {url: "/api/snapshots/{id}"}
  job_effects:
    http: {url: /api/owner/snapshots}
    as: owner
    items: $.snapshots[*]
  search:
    http: {url: "/api/search?query={query}"}
    items: $.results[*]
  catalog:
    http: {url: "/api/search?limit=2"}
    items: $.results[*]
    next: $.next_cursor
    cursor: cursor
  feedback:
    http: {method: POST, url: /api/feedback, json: {message: "{message}", agent: "{agent}"}}
    key: {header: Idempotency-Key}
    id: $.id
  feedback_form:
    http: {method: POST, url: /feedback, form: {message: "{message}"}}
    as: anonymous
  answer:
    http: {url: "/api/answers/{id}"}
  consent:
    http: {url: /api/consents, json: {detail: phone}}
  shared:
    http: {url: "/api/consents/{id}/details/phone"}
    as: partner
  unshared:
    http: {url: "/api/consents/{id}/details/safe_place"}
    as: partner
  withdraw:
    http: {method: POST, url: "/api/consents/{id}/withdraw"}
  challenge:
    http: {url: /api/domains, json: {domain: "{domain}"}}
  claim:
    http: {url: "/api/domains/{id}/verify", json: {code: "{proof}"}}
hooks:
  advance:
    http: {method: POST, url: "/api/test/orders/{id}/advance"}
    as: owner
    state: $.status
  change_price:
    http: {url: /api/test/prices, json: {sku: "{product}", price_pence: "{price}"}}
    as: owner
  redeliver:
    http: {method: POST, url: "/api/test/events/{event_id}/redeliver"}
    as: owner
  drop_event:
    http: {method: POST, url: /api/test/events/drop}
    as: owner
  outage:
    http: {method: POST, url: /api/test/outage}
    as: owner
  end_outage:
    http: {method: DELETE, url: /api/test/outage}
    as: owner
  restart_worker:
    http: {method: POST, url: /api/test/worker/restart}
    as: owner
  search_down: {http: {method: POST, url: /api/test/search/down}, as: owner}
  search_up: {http: {method: POST, url: /api/test/search/up}, as: owner}
  feedback_record:
    http: {url: /api/owner/feedback}
    as: owner
    items: $.feedback[*]
  feedback_page:
    http: {url: "/api/owner/feedback/{id}"}
    as: owner
  publish_answer:
    http: {method: POST, url: /api/owner/answers, json: {text: "{answer}", source: "{source}",
        feedback: "{feedback}"}}
    as: owner
    id: $.id
  revise_answer:
    http: {method: PUT, url: "/api/owner/answers/{id}", json: {text: "{answer}", source: "{source}"}}
    as: owner
  withdraw_answer:
    http: {method: DELETE, url: "/api/owner/answers/{id}"}
    as: owner
  expire_consent:
    http: {method: POST, url: "/api/test/consents/{id}/expire"}
    as: owner
  prove:
    http: {url: "/api/test/domains/{id}/mail"}
    as: owner
    read: {proof: $.code}
  expire_challenge:
    http: {method: POST, url: "/api/test/domains/{id}/expire"}
    as: owner
  claims:
    http: {url: /api/owner/domains}
    as: owner
    items: $.domains[*]
checkout:
  products: [CANDLE-S, MUG-BLUE, BLANKET-S, APRON-M, BOARD-30]
  sold_out: [MUG-RED]
  price_change: {from: 850, to: 950}
  destinations:
    - {street: 1 Quay Street, city: Leith, postal_code: EH6 6AA, country: GB, shipping: 395,
      days: 3}
    - {street: 2 Castle Street, city: Cardiff, postal_code: CF10 1BS, country: GB,
      shipping: 395, days: 3}
    - {street: 3 Mill Lane, city: Leeds, postal_code: LS1 4AP, country: GB, shipping: 395,
      days: 3}
    - {street: 4 Fore Street, city: Truro, postal_code: TR1 2AA, country: GB, shipping: 395,
      days: 3}
    - {street: 5 Long Acre, city: London, postal_code: WC2E 9LH, country: GB, shipping: 395,
      days: 3}
    - {street: 6 rue Haute, city: Lille, postal_code: "59000", country: FR, unserved: true}
  regions:
    - {street: 1 Quay Street, city: Leith, postal_code: EH6 6AA, country: GB, currency: GBP,
      price: 850}
    - {street: 7 Main Street, city: Cork, postal_code: T12 X70A, country: IE, unserved: true}
    - {street: 6 rue Haute, city: Lille, postal_code: "59000", country: FR, unserved: true}
    - {street: 8 Elm Street, city: Boston, region: MA, postal_code: "02108", country: US,
      unserved: true}
    - {street: 9 Kaigan, city: Kobe, postal_code: 650-0024, country: JP, unserved: true}
retries:
  others:
    order:
      http:
        url: /api/orders
        json: &order
          items: [{sku: "{product}", quantity: 1}]
          email: "{email}"
          address: {street: "{street}", town: "{city}", postcode: "{postal_code}",
            country: "{country}"}
          payment_token: "{payment}"
      key: *key
    order_tool:
      mcp: {url: /mcp, tool: create_order, arguments: *order}
      key: {field: $.idempotency_key}
    message:
      http: {url: /api/messages, json: {email: "{email}", message: 'Is the mug safe
            in a dishwasher?'}}
      key: *key
    message_tool:
      mcp: {url: /mcp, tool: send_message, arguments: {email: "{email}", message: 'Is
            the mug safe in a dishwasher?'}}
      key: {field: $.idempotency_key}
    feedback:
      http: {url: /api/feedback, json: {message: "The size table was hard to find
            ({unique})."}}
      key: *key
    webhook:
      http: {url: /api/webhooks, json: {url: "{webhook_url}-retried"}}
      key: *key
    snapshot:
      http: {method: POST, url: /api/snapshots}
      key: *key
    consent:
      http: &consent {url: /api/consents, json: {detail: phone}}
      key: *key
    withdrawal:
      steps:
        - {http: *consent, save: {consent: $.id}}
        - http: {method: POST, url: "/api/consents/{consent}/withdraw"}
      key: *key
    domain:
      http: {url: /api/domains, json: {domain: "retried-{unique}.example"}}
      key: *key
    domain_proof:
      steps:
        - {http: {url: /api/domains, json: {domain: "proven-{unique}.example"}}, save: {
            domain_id: $.id}}
        - {http: {url: "/api/test/domains/{domain_id}/mail"}, as: owner, save: {code: $.code}}
        - http: {url: "/api/domains/{domain_id}/verify", json: {code: "{code}"}}
      key: *key
events:
  secret: whsec_ZmVybi10ZXN0LXdlYmhvb2stc2VjcmV0
  retry_within: 2s
limits:
  quota: {role: metered, requests: 5, per: 10s}
  timeout: 5s
  job_within: 10s
  response_bytes: 65536
search:
  catalog: [enamel-mug, wool-blanket, linen-apron, beeswax-candle, oak-board]
  invalid_filter: {max_price_pence: cheap}
  queries:
    - {words: mug, matches: [enamel-mug]}
    - {words: lambswool, matches: [wool-blanket]}
    - {words: linen pocket, matches: [linen-apron]}
    - {words: CANDLE-T, matches: [beeswax-candle]}
    - {words: oak, filters: {in_stock: true}, matches: [oak-board]}
    - {words: blanket, filters: {max_price_pence: 8000}, matches: [wool-blanket]}
    - {filters: {max_price_pence: 1000}, matches: [beeswax-candle]}
    - {filters: {max_price_pence: 2000}, matches: [enamel-mug, beeswax-candle]}
    - {filters: {max_price_pence: 5000, in_stock: true}, matches: [enamel-mug, linen-apron,
        beeswax-candle, oak-board]}
    - {filters: {dishwasher_safe: true}, matches: [enamel-mug]}
feedback:
  page: /feedback
  patience: 100ms
  max_length: 2000
  callback: {role: feedback, field: $.callback_url}
  claims: {$.verified: true}
browsing:
  sign_in:
    password: fern-test-passphrase
    steps:
      - {fill: Email address, value: "{email}"}
      - {fill: Password, value: "{password}"}
      - {click: Sign in}
  paths:
    - name: Buy a candle
      url: /till
      commits: true
      steps:
        - {choose: Product, value: "{product}"}
        - {fill: Street, value: "{street}"}
        - {fill: Town, value: "{city}"}
        - {fill: Postcode, value: "{postal_code}"}
        - {click: Review order}
        - {sign_in: /till/review}
        - {click: Pay}
        - {expect: Thank you for your order}
    - name: Find a product
      url: /products
      steps:
        - {fill: Search the products, value: blanket}
        - {press: Enter}
        - {expect: Results}
    - name: Get the newsletter
      url: /newsletter
      steps:
        - {fill: Your email address, value: "{email}"}
        - {choose: How often, value: Weekly}
        - {check: I agree}
        - {click: Get the newsletter}
        - {expect: You are on the list}
  empty: {url: "/products?q=zzzz", steps: [{expect: Nothing matches}]}
records:
  traces: [{file: traces.jsonl}]
  orders: {file: orders.csv, fields: {mandate: authorised_by}}
  changes: {file: changes.csv}
  events: {file: events.jsonl}
  feedback: {file: feedback.jsonl}
  deletions: {file: deletions.csv}
  figures: {file: figures.csv}
  private: [/api/checkouts, /api/orders]
  necessary:
    email: To confirm the order.
    address: To deliver it.
  retention: {traces_days: 30, feedback_days: 365}
principals:
  buyer: {headers: {Authorization: Bearer fern_test_buyer_token}}
  other: {headers: {Authorization: Bearer fern_test_other_token}}
  expired: {headers: {Authorization: Bearer fern_test_expired_token}}
  narrow: {headers: {Authorization: Bearer fern_test_narrow_token}}
  revoked: {headers: {Authorization: Bearer fern_test_revoked_token}}
  wrong_audience: {headers: {Authorization: Bearer fern_test_wrong_audience_token}}
  capped: {headers: {Authorization: Bearer fern_test_capped_token}}
  euros: {headers: {Authorization: Bearer fern_test_euros_token}}
  elsewhere: {headers: {Authorization: Bearer fern_test_elsewhere_token}}
  partner: {headers: {Authorization: Bearer fern_test_partner_token}}
  owner: {headers: {Authorization: Bearer fern_test_owner_token}}
authority:
  over_amount: {as: capped}
  other_currency: {as: euros}
  other_merchant: {as: elsewhere}
  tools:
    cancel_order: {order_id: "{id}"}
