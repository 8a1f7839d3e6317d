events:
  secret: whsec_ZmVybi10ZXN0LXdlYmhvb2stc2VjcmV0
  retry_within: 2s
actions:
  subscribe:
    http: {url: /api/webhooks, json: {url: "{webhook_url}"}}
  unsubscribe:
    http: {method: DELETE, url: "/api/webhooks/{id}"}
  events:
    http: {url: /api/events}
    items: $.events[*]
hooks:
  redeliver:
    http: {method: POST, url: "/api/test/events/{event_id}/redeliver"}
    as: owner
  drop_event:
    http: {method: POST, url: /api/test/events/drop}
    as: owner
