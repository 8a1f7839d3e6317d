task_set:
  tasks:
    - {name: Tell the shop what went wrong, check: FDBK-01}
actions:
  feedback:
    http: {method: POST, url: /api/feedback, json: {message: "{message}", agent: "{agent}"}}
    key: {header: Idempotency-Key}
    id: $.id
  feedback_form:
    http: {method: POST, url: /feedback, form: {message: "{message}"}}
    as: anonymous
  answer:
    http: {url: "/api/answers/{id}"}
hooks:
  feedback_record:
    http: {url: /api/owner/feedback}
    as: owner
    items: $.feedback[*]
  feedback_page:
    http: {url: "/api/owner/feedback/{id}"}
    as: owner
  publish_answer:
    http: {method: POST, url: /api/owner/answers, json: {text: "{answer}", source: "{source}", feedback: "{feedback}"}}
    as: owner
    id: $.id
  revise_answer:
    http: {method: PUT, url: "/api/owner/answers/{id}", json: {text: "{answer}", source: "{source}"}}
    as: owner
  withdraw_answer:
    http: {method: DELETE, url: "/api/owner/answers/{id}"}
    as: owner
feedback:
  page: /feedback
  patience: 100ms
  max_length: 2000
  quota: {requests: 20, per: 10s}
  callback: {role: feedback, field: $.callback_url}
  claims: {$.verified: true}
