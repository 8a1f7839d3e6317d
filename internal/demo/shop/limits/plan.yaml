limits:
  quota: {role: metered, requests: 5, per: 10s}
  timeout: 5s
  job_within: 10s
  response_bytes: 65536
actions:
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
hooks:
  outage:
    http: {method: POST, url: /api/test/outage}
    as: owner
  end_outage:
    http: {method: DELETE, url: /api/test/outage}
    as: owner
  restart_worker:
    http: {method: POST, url: /api/test/worker/restart}
    as: owner
