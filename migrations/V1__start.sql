-- Times are RFC 3339 text in UTC, apart from those that are compared, which are microseconds since 1970.
-- A column that is neither looked up nor joined on is JSON, in the shape of its type in engine/core.

CREATE TABLE tenant (
    id        TEXT NOT NULL,
    mode      TEXT NOT NULL,
    allowlist TEXT NOT NULL
) STRICT;

CREATE TABLE hosts (
    name TEXT PRIMARY KEY,
    host TEXT NOT NULL
) STRICT;

CREATE TABLE resources (
    host     TEXT NOT NULL REFERENCES hosts,
    kind     TEXT NOT NULL,
    key      TEXT NOT NULL,
    resource TEXT NOT NULL,
    PRIMARY KEY (host, kind, key)
) STRICT;

-- The values that facts had before they changed.
CREATE TABLE earlier_facts (
    host        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    key         TEXT NOT NULL,
    fact        TEXT NOT NULL,
    known       TEXT NOT NULL,
    replaced_at TEXT NOT NULL,
    FOREIGN KEY (host, kind, key) REFERENCES resources
) STRICT;

CREATE TABLE bundle_files (
    bundle TEXT NOT NULL,
    path   TEXT NOT NULL,
    bytes  BLOB NOT NULL,
    PRIMARY KEY (bundle, path)
) STRICT;

CREATE TABLE plans (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    status      TEXT NOT NULL,
    spec        TEXT NOT NULL,
    finished_at TEXT
) STRICT;

CREATE TABLE incidents (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    plan       INTEGER NOT NULL UNIQUE REFERENCES plans,
    title      TEXT NOT NULL,
    status     TEXT NOT NULL,
    opened_at  TEXT NOT NULL,
    updated_at TEXT NOT NULL
) STRICT;

CREATE TABLE tasks (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    plan     INTEGER NOT NULL REFERENCES plans,
    -- Its work and its target, so that equal tasks are one.
    identity TEXT NOT NULL,
    role     TEXT NOT NULL,
    goal     INTEGER NOT NULL,
    status   TEXT NOT NULL,
    spec     TEXT NOT NULL,
    summary  TEXT NOT NULL DEFAULT '',
    result   TEXT NOT NULL DEFAULT '{}',
    UNIQUE (plan, identity)
) STRICT;
CREATE INDEX tasks_by_status ON tasks (plan, status);

CREATE TABLE task_dependencies (
    task      INTEGER NOT NULL REFERENCES tasks,
    waits_for INTEGER NOT NULL REFERENCES tasks,
    PRIMARY KEY (task, waits_for)
) STRICT;

CREATE TABLE attempts (
    task        INTEGER NOT NULL REFERENCES tasks,
    number      INTEGER NOT NULL,
    worker      TEXT NOT NULL,
    started_at  TEXT NOT NULL,
    lease_until TEXT NOT NULL,
    finished_at TEXT,
    interrupted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (task, number)
) STRICT;
CREATE UNIQUE INDEX one_open_attempt ON attempts (task) WHERE finished_at IS NULL;

CREATE TABLE approvals (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    plan         INTEGER NOT NULL REFERENCES plans,
    task         INTEGER NOT NULL REFERENCES tasks,
    status       TEXT NOT NULL,
    proposal     TEXT NOT NULL,
    requested_at TEXT NOT NULL,
    decided_by   TEXT,
    decided_at   TEXT,
    comment      TEXT
) STRICT;
CREATE INDEX approvals_by_plan ON approvals (plan);
CREATE UNIQUE INDEX one_live_approval ON approvals (task) WHERE status IN ('pending', 'approved');

CREATE TABLE activity (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    at   TEXT NOT NULL,
    plan INTEGER NOT NULL REFERENCES plans,
    task INTEGER REFERENCES tasks,
    note TEXT NOT NULL
) STRICT;
CREATE INDEX activity_by_plan ON activity (plan, id);

-- Each is a file in the folder `artifacts`, named by its digest.
CREATE TABLE artifacts (
    digest TEXT PRIMARY KEY,
    bytes  INTEGER NOT NULL
) STRICT;

CREATE TABLE evidence (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    plan     INTEGER NOT NULL REFERENCES plans,
    task     INTEGER NOT NULL REFERENCES tasks,
    host     TEXT NOT NULL,
    changes  INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    exchange TEXT NOT NULL,
    -- Holds the standard output in place of `exchange`, where that is large.
    artifact TEXT REFERENCES artifacts
) STRICT;
CREATE INDEX evidence_by_plan ON evidence (plan, id);
CREATE INDEX evidence_by_task ON evidence (task);
CREATE INDEX changes_by_host ON evidence (host) WHERE changes;

CREATE TABLE audit (
    id    INTEGER PRIMARY KEY,
    plan  INTEGER,
    entry TEXT NOT NULL,
    -- Covers this entry and, through the link before it, every earlier one.
    link  TEXT NOT NULL
) STRICT;
CREATE INDEX audit_by_plan ON audit (plan, id);
CREATE TRIGGER audit_is_not_edited BEFORE UPDATE ON audit BEGIN SELECT RAISE(ABORT, 'the audit trail only grows'); END;
CREATE TRIGGER audit_is_not_cut BEFORE DELETE ON audit BEGIN SELECT RAISE(ABORT, 'the audit trail only grows'); END;
