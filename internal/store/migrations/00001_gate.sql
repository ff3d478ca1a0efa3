-- One schema for SQLite and PostgreSQL. Times are microseconds since 1970, and 0 is never.

-- +goose Up
CREATE TABLE cluster (
    id              BIGINT PRIMARY KEY CHECK (id = 1),
    fingerprint_key TEXT NOT NULL,
    admin_seed      TEXT NOT NULL, -- hash of the admin key that start-up last set
    policy_version  BIGINT NOT NULL,
    frozen          BOOLEAN NOT NULL
);
INSERT INTO cluster VALUES (1, '', '', 0, FALSE);

CREATE TABLE keys (
    id             TEXT PRIMARY KEY,
    name           TEXT NOT NULL,
    role           TEXT NOT NULL,
    mandate        TEXT NOT NULL,
    shadow         BOOLEAN NOT NULL,
    frozen         BOOLEAN NOT NULL,
    hash           TEXT NOT NULL,
    old_hash       TEXT NOT NULL,
    old_hash_until BIGINT NOT NULL,
    created_at     BIGINT NOT NULL,
    expires_at     BIGINT NOT NULL,
    revoked_at     BIGINT NOT NULL
);
CREATE UNIQUE INDEX keys_name ON keys (name) WHERE revoked_at = 0;
CREATE INDEX keys_hash ON keys (hash);
CREATE INDEX keys_old_hash ON keys (old_hash);

CREATE TABLE policies (
    version    BIGINT PRIMARY KEY,
    hash       TEXT NOT NULL,
    source     TEXT NOT NULL,
    created_by TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE sessions (
    id         TEXT PRIMARY KEY,
    key_id     TEXT NOT NULL REFERENCES keys (id),
    token_hash TEXT NOT NULL UNIQUE,
    mandate    TEXT NOT NULL,
    cwd        TEXT NOT NULL,
    frozen     BOOLEAN NOT NULL,
    seq        BIGINT NOT NULL, -- of its last event
    bytes      BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    active_at  BIGINT NOT NULL
);

CREATE TABLE events (
    session_id TEXT NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    seq        BIGINT NOT NULL,
    payload    TEXT NOT NULL,
    PRIMARY KEY (session_id, seq)
);

CREATE TABLE approvals (
    id              TEXT PRIMARY KEY,
    session_id      TEXT NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    target_hash     TEXT NOT NULL,
    request         TEXT NOT NULL,
    status          TEXT NOT NULL,
    for_session     BOOLEAN NOT NULL,
    used            BOOLEAN NOT NULL,
    settled_by      TEXT NOT NULL,
    note            TEXT NOT NULL,
    created_at      BIGINT NOT NULL,
    expires_at      BIGINT NOT NULL,
    settled_at      BIGINT NOT NULL,
    notify_at       BIGINT NOT NULL,
    notify_attempts BIGINT NOT NULL
);
CREATE INDEX approvals_status ON approvals (status, id);
CREATE INDEX approvals_target ON approvals (session_id, target_hash);

-- Each lane is a hash chain of its own, so writers seldom wait for each other.
CREATE TABLE lanes (
    lane      BIGINT PRIMARY KEY,
    seq       BIGINT NOT NULL DEFAULT 0,
    hash      TEXT NOT NULL DEFAULT '',
    base_seq  BIGINT NOT NULL DEFAULT 0, -- the last record that retention removed
    base_hash TEXT NOT NULL DEFAULT ''
);
INSERT INTO lanes (lane) VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9), (10), (11), (12), (13), (14), (15);

CREATE TABLE audit (
    id           TEXT PRIMARY KEY,
    lane         BIGINT NOT NULL,
    seq          BIGINT NOT NULL,
    at           BIGINT NOT NULL,
    kind         TEXT NOT NULL,
    session_id   TEXT NOT NULL,
    key_id       TEXT NOT NULL,
    tool         TEXT NOT NULL,
    verdict      TEXT NOT NULL,
    rule         TEXT NOT NULL,
    signals      BYTEA,
    facts        TEXT NOT NULL,
    -- Erasure blanks these three. The chain covers their hash instead.
    arguments    TEXT NOT NULL,
    cwd          TEXT NOT NULL,
    detail       TEXT NOT NULL,
    content_hash TEXT NOT NULL,
    hash         TEXT NOT NULL,
    UNIQUE (lane, seq)
);
CREATE INDEX audit_kind ON audit (kind, id);
CREATE INDEX audit_session ON audit (session_id, id);
CREATE INDEX audit_key ON audit (key_id, id);
CREATE INDEX audit_tool ON audit (tool, id);
CREATE INDEX audit_verdict ON audit (verdict, id);
CREATE INDEX audit_rule ON audit (rule, id);
