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
actions:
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
