# The directory on PostgreSQL, with three workers. See docs/operating.md.
name: doorknock

x-doorknock: &doorknock
  build: .
  environment:
    DOORKNOCK_DB: postgres://doorknock@postgres/doorknock?sslmode=disable
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD, as in a .env file}
  # Shared, so that the key which serve publishes is the one that workers sign with.
  volumes: [key:/data]
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    postgres: {condition: service_healthy}

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: doorknock
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD, as in a .env file}
    volumes: [postgres:/var/lib/postgresql/data]
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=doorknock]
      interval: 2s
      retries: 30

  serve:
    <<: *doorknock
    command: [serve, --listen, "0.0.0.0:8080", --workers, "0"]
    ports: ["127.0.0.1:8080:8080"]

  worker:
    <<: *doorknock
    command: [worker, --listen, "0.0.0.0:8080", --workers, "16"]
    deploy: {replicas: 3}

volumes:
  postgres:
  key:
