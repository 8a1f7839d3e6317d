-- +goose Up
CREATE TABLE businesses (
    key           TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    search        TEXT NOT NULL,
    pool          TEXT NOT NULL,
    profile       TEXT NOT NULL,
    category      TEXT NOT NULL,
    sort_key      BIGINT NOT NULL,
    ranked        BOOLEAN NOT NULL,
    named         BOOLEAN NOT NULL,
    score         INTEGER NOT NULL,
    grade         TEXT NOT NULL,
    can_transact  TEXT NOT NULL,
    checked_at    BIGINT NOT NULL,
    rules_version INTEGER NOT NULL
);
CREATE INDEX businesses_rank ON businesses (pool, sort_key, key) WHERE ranked;
CREATE INDEX businesses_board ON businesses (pool, sort_key, key) WHERE named;
CREATE INDEX businesses_profile_board ON businesses (pool, profile, sort_key, key) WHERE named;
CREATE INDEX businesses_category_board ON businesses (category, sort_key, key) WHERE named;
CREATE INDEX businesses_search ON businesses (search, key) WHERE named;
CREATE INDEX businesses_named ON businesses (key) WHERE named;

CREATE TABLE results (
    key    TEXT PRIMARY KEY,
    report BLOB NOT NULL
);

CREATE TABLE history (
    key           TEXT NOT NULL,
    checked_at    BIGINT NOT NULL,
    score         INTEGER NOT NULL,
    grade         TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    PRIMARY KEY (key, checked_at)
);

CREATE TABLE evidence (
    key        TEXT NOT NULL,
    checked_at BIGINT NOT NULL,
    bundle     BLOB NOT NULL,
    PRIMARY KEY (key, checked_at)
);

CREATE TABLE owner_settings (
    key     TEXT PRIMARY KEY,
    hidden  BOOLEAN NOT NULL,
    profile TEXT NOT NULL
);

-- How many ranked businesses of a board have sort_key >> shift = bucket.
CREATE TABLE tallies (
    board  TEXT NOT NULL,
    shift  INTEGER NOT NULL,
    bucket BIGINT NOT NULL,
    total  BIGINT NOT NULL,
    PRIMARY KEY (board, shift, bucket)
);
