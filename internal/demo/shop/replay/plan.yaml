actions:
  commit:
    vary: {$.payment_token: second_card_token}
  cart:
    key: &key {header: Idempotency-Key}
    vary: {quantity: 2}
  abandon: {key: *key}
  cancel: {key: *key}
retries:
  others:
    order:
      http:
        url: /api/orders
        json: &order
          items: [{sku: "{product}", quantity: 1}]
          email: "{email}"
          address: {street: "{street}", town: "{city}", postcode: "{postal_code}", country: "{country}"}
          payment_token: "{payment}"
      key: *key
    order_tool:
      mcp: {url: /mcp, tool: create_order, arguments: *order}
      key: {field: $.idempotency_key}
    message:
      http: {url: /api/messages, json: {email: "{email}", message: Is the mug safe in a dishwasher?}}
      key: *key
    message_tool:
      mcp: {url: /mcp, tool: send_message, arguments: {email: "{email}", message: Is the mug safe in a dishwasher?}}
      key: {field: $.idempotency_key}
    feedback:
      http: {url: /api/feedback, json: {message: "The size table was hard to find ({unique})."}}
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
        - {http: {url: /api/domains, json: {domain: "proven-{unique}.example"}}, save: {domain_id: $.id}}
        - {http: {url: "/api/test/domains/{domain_id}/mail"}, as: owner, save: {code: $.code}}
        - http: {url: "/api/domains/{domain_id}/verify", json: {code: "{code}"}}
      key: *key
