-- +goose Up
-- A claim's id and a grant's token are secrets, so only their SHA-256 is kept.
CREATE TABLE claims (
    id_hash    BYTEA PRIMARY KEY,
    key        TEXT COLLATE "C" NOT NULL,
    token      TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX claims_expiry ON claims (expires_at);

CREATE TABLE grants (
    key        TEXT COLLATE "C" PRIMARY KEY,
    token_hash BYTEA NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX grants_expiry ON grants (expires_at);
