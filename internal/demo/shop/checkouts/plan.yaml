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
hooks:
  advance:
    http: {method: POST, url: "/api/test/orders/{id}/advance"}
    as: owner
    state: $.status
