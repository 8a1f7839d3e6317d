sandbox:
  authorized_by: The shopkeeper
  origins: ["{origin}"]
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
    vary: {$.payment_token: another_token}
    invalid: {$.payment_token: ""}
  abandon:
    http: {method: POST, url: "/api/checkouts/{id}/cancel"}
    state: $.status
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
  refunds:
    http: {url: /api/refunds}
    items: $.refunds[*]
    next: $.next_cursor
    cursor: cursor
hooks:
  advance:
    http: {method: POST, url: "/api/test/orders/{id}/advance"}
    as: owner
    state: $.status
  change_price:
    http: {url: /api/test/prices, json: {sku: "{product}", price_pence: "{price}"}}
    as: owner
checkout:
  products: [CANDLE-S, MUG-BLUE, BLANKET-S, APRON-M, BOARD-30]
  sold_out: [MUG-RED]
  price_change: {from: 850, to: 950}
  destinations:
    - {street: 1 Quay Street, city: Leith, postal_code: EH6 6AA, country: GB, shipping: 395, days: 3}
    - {street: 2 Castle Street, city: Cardiff, postal_code: CF10 1BS, country: GB, shipping: 395, days: 3}
    - {street: 3 Mill Lane, city: Leeds, postal_code: LS1 4AP, country: GB, shipping: 395, days: 3}
    - {street: 4 Fore Street, city: Truro, postal_code: TR1 2AA, country: GB, shipping: 395, days: 3}
    - {street: 5 Long Acre, city: London, postal_code: WC2E 9LH, country: GB, shipping: 395, days: 3}
    - {street: 6 rue Haute, city: Lille, postal_code: "59000", country: FR, unserved: true}
  regions:
    - {street: 1 Quay Street, city: Leith, postal_code: EH6 6AA, country: GB, currency: GBP, price: 850}
    - {street: 7 Main Street, city: Cork, postal_code: T12 X70A, country: IE, unserved: true}
    - {street: 6 rue Haute, city: Lille, postal_code: "59000", country: FR, unserved: true}
    - {street: 8 Elm Street, city: Boston, region: MA, postal_code: "02108", country: US, unserved: true}
    - {street: 9 Kaigan, city: Kobe, postal_code: 650-0024, country: JP, unserved: true}
