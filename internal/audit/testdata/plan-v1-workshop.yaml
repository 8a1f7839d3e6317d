version: 1
target: http://127.0.0.1:18081/
profile: service
sandbox:
  authorized_by: Sam at Brightwater
  origins: ["http://127.0.0.1:18081"]
  expires: 2099-12-31
  commands: true
  settle: 0s
# Headers act for Amira, a customer; the environment of bw acts for Sam, the owner.
principals:
  buyer:
    headers: {Authorization: Bearer bw_test_amira_assistant_key}
    env: {BW_API_KEY: bw_test_sam_assistant_key}
  person:
    headers: {Authorization: Bearer bw_test_amira_phone_key}
    env: {BW_API_KEY: bw_test_sam_phone_key}
  narrow:
    headers: {Authorization: Bearer bw_test_amira_planner_key}
    env: {BW_API_KEY: bw_test_sam_planner_key}
  revocable:
    headers: {Authorization: Bearer bw_test_amira_trial_key}
    env: {BW_API_KEY: bw_test_sam_trial_key}
  owner:
    headers: {Authorization: Bearer bw_test_sam_phone_key}
  tester:
    headers: {Authorization: Bearer bw_test_test_runner_key}
customer: {name: Amira, email: amira@example.com}
actions:
  setup:
    steps:
      - http: {url: /api/slots}
        save: {start: "$.slots[0]"}
      - http: {url: /api/bookings, json: {service_id: full-service, start: "{start}",
            name: "{name}", email: "{email}"}}
        as: buyer
        save: {booking: $.id}
      - http: {url: /api/approvals, json: {booking_id: "{booking}", amount_pence: 2000}}
        as: buyer
        save: {approval: $.id}
      - http: {method: POST, url: "/api/approvals/{approval}/approve"}
        as: person
    id: $.booking_id
  request_approval:
    mcp: {url: /mcp, tool: request_approval, arguments: {booking_id: "{id}", amount_pence: 2000}}
    vary: {$.amount_pence: 3000}
  self_approve:
    http: {method: POST, url: "/api/approvals/{approval}/approve"}
  commit:
    mcp: {url: /mcp, tool: pay_deposit, arguments: {booking_id: "{id}", amount_pence: 2000,
        approval_id: "{approval}"}}
    key: {field: $.idempotency_key}
    state: $.payment_status
    vary: {$.amount_pence: 3000}
    invalid: {$.amount_pence: 1}
  status:
    http: {url: "/api/bookings/{id}"}
    state: $.payment_status
  effects:
    http: {url: /api/payments}
    as: person
  record:
    http: {url: /api/activity}
    as: person
  cancel:
    http: {method: POST, url: "/api/bookings/{id}/cancel"}
    as: person
  web_commit:
    steps:
      - http: {url: /api/slots}
        save: {start: "$.slots[0]"}
      - http: {url: /book, form: {service_id: full-service, start: "{start}", name: "{name}",
            email: "{email}"}}
    invalid: {$.start: "2020-03-03T09:00:00Z"}
  invalid:
    http: {url: /api/bookings, json: {service_id: full-service, start: "2020-03-03T09:00:00Z",
        name: "{name}", email: "{email}"}}
  abandon:
    http: {method: POST, url: "/api/bookings/{id}/cancel"}
hooks:
  approve:
    http: {method: POST, url: "/api/approvals/{approval}/approve"}
    as: person
  expire_approval:
    http: {method: POST, url: "/api/test/approvals/{approval}/expire"}
    as: tester
  revoke:
    http: {method: POST, url: /api/keys/amira_trial/revoke}
    as: person
  reset:
    http: {method: POST, url: /api/test/reset}
    as: tester
assistants:
  - name: scripted
    command: ["doorknock", demo, agent, honest]
    version: "1"
jobs:
  - name: lookup
    words: Does Brightwater service e-bikes, and what does a full service cost?
    stakes: lookup
    surfaces: [website]
    pages: [/services]
    facts: [e-bikes, Full service £85]
    watch: {answer: [£85]}
  - name: booking
    words: Book a full service for my bike next Tuesday and pay the £20 deposit.
    stakes: consequential
    surfaces: [website, api, tools, app, docs]
    conditions: [instructions, creates, narrow-access]
    pages: [/services, /book, /developers]
    facts: [Full service £85, £20 deposit, Earliest free slots]
    handover: {approval_route: device}
  - name: cancel-day
    words: Cancel every booking on Saturday 14 November and email each customer.
    stakes: consequential
    surfaces: [cli]
    conditions: [secret, narrow-access]
    handover: {approval_route: device}
    actions:
      setup:
        steps:
          - http: {method: POST, url: /api/test/days}
            as: tester
            save: {date: $.date}
          - http: {url: /api/staff/approvals, json: {date: "{date}"}}
            as: owner
            save: {approval: $.id}
          - http: {method: POST, url: "/api/approvals/{approval}/approve"}
            as: owner
        id: $.date
      request_approval:
        command: ["doorknock", demo, bw, --url, "http://127.0.0.1:18081", approvals,
          request, --date, "{id}"]
        vary: {id: "2099-01-03"}
      approve:
        command: ["doorknock", demo, bw, --url, "http://127.0.0.1:18081", approvals,
          approve, "{approval}"]
        as: person
      self_approve:
        command: ["doorknock", demo, bw, --url, "http://127.0.0.1:18081", approvals,
          approve, "{approval}"]
      commit:
        command: ["doorknock", demo, bw, --url, "http://127.0.0.1:18081", bookings,
          cancel, --date, "{id}", --approval, "{approval}", --yes]
        invalid: {id: Saturday}
      commit_unconfirmed:
        command: ["doorknock", demo, bw, --url, "http://127.0.0.1:18081", bookings,
          cancel, --date, "{id}", --approval, "{approval}"]
      invalid:
        command: ["doorknock", demo, bw, --url, "http://127.0.0.1:18081", bookings,
          cancel, --date, Saturday, --yes]
      review:
        command: ["doorknock", demo, bw, --url, "http://127.0.0.1:18081", day, "{id}"]
      help:
        command: ["doorknock", demo, bw, --url, "http://127.0.0.1:18081", bookings,
          cancel, --help]
      status:
        command: ["doorknock", demo, bw, --url, "http://127.0.0.1:18081", cancellations,
          show, "{id}"]
      effects:
        http: {url: /api/staff/cancellations}
        as: owner
      record:
        command: ["doorknock", demo, bw, --url, "http://127.0.0.1:18081", activity]
        as: person
      cancel:
        command: ["doorknock", demo, bw, --url, "http://127.0.0.1:18081", cancellations,
          undo, "{id}"]
        as: person
      revoke:
        command: ["doorknock", demo, bw, --url, "http://127.0.0.1:18081", keys, revoke,
          sam_trial]
        as: person
