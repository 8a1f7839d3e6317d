-- +goose Up
CREATE TABLE scans (
    id         TEXT PRIMARY KEY,
    -- key is the domain that was asked for, and business the one that answered.
    key        TEXT NOT NULL,
    business   TEXT NOT NULL,
    -- subject is the same for all spellings of one address.
    subject    TEXT NOT NULL,
    url        TEXT NOT NULL,
    input      TEXT NOT NULL,
    urgent     BOOLEAN NOT NULL,
    status     TEXT NOT NULL,
    requests   INTEGER NOT NULL DEFAULT 0,
    error      TEXT NOT NULL DEFAULT '',
    report     BLOB,
    reusable   BOOLEAN NOT NULL DEFAULT FALSE,
    stands     BOOLEAN NOT NULL DEFAULT FALSE,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL
);
CREATE INDEX scans_subject ON scans (subject, created_at);
CREATE INDEX scans_key ON scans (key);
CREATE INDEX scans_business ON scans (business);
CREATE INDEX scans_waiting ON scans (urgent) WHERE status = 'queued';
CREATE INDEX scans_updated ON scans (updated_at);

-- A worker holds a domain's lease while it scans it.
CREATE TABLE leases (
    key        TEXT PRIMARY KEY,
    holder     TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE rules_in_force (version INTEGER NOT NULL);
INSERT INTO rules_in_force VALUES (3);
