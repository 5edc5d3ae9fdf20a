-- Times are RFC 3339 text in UTC, apart from those that are compared, which are microseconds since 1970.
-- A column that is neither looked up nor joined on is JSON, in the shape of its type in engine/core.

CREATE TABLE tenant (
    id         TEXT NOT NULL,
    mode       TEXT NOT NULL DEFAULT 'readonly',
    allowlist  TEXT NOT NULL DEFAULT '[]',
    freeze     TEXT,
    rules      TEXT NOT NULL DEFAULT 'null',
    rules_text TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE hosts (
    name       TEXT PRIMARY KEY,
    host       TEXT NOT NULL,
    removed_at TEXT
) STRICT;

CREATE TABLE resources (
    host     TEXT NOT NULL REFERENCES hosts,
    kind     TEXT NOT NULL,
    key      TEXT NOT NULL,
    resource TEXT NOT NULL,
    PRIMARY KEY (host, kind, key)
) STRICT;

-- Each site that is not gone, in brief, so that a list need not read all of their facts.
CREATE TABLE sites (
    host  TEXT NOT NULL,
    key   TEXT NOT NULL,
    name  TEXT NOT NULL,
    brief TEXT NOT NULL,
    PRIMARY KEY (host, key)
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

-- Those that are installed.
CREATE TABLE bundles (
    digest TEXT PRIMARY KEY,
    bundle TEXT NOT NULL
) STRICT;

-- The last is in force, and a rollback removes it. A null digest stands for the built-in bundle.
CREATE TABLE pins (
    id     INTEGER PRIMARY KEY,
    digest TEXT REFERENCES bundles ON DELETE CASCADE
) STRICT;

CREATE TABLE signers (
    fingerprint TEXT PRIMARY KEY,
    name        TEXT NOT NULL
) STRICT;

CREATE TABLE users (
    name          TEXT PRIMARY KEY,
    user          TEXT NOT NULL,
    password_hash TEXT NOT NULL
) STRICT;

CREATE TABLE tokens (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    digest     TEXT NOT NULL UNIQUE,
    spec       TEXT NOT NULL,
    revoked_at TEXT
) STRICT;

CREATE TABLE incidents (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    title           TEXT NOT NULL,
    status          TEXT NOT NULL,
    opened_at       TEXT NOT NULL,
    updated_at      TEXT NOT NULL,
    acknowledged_by TEXT,
    closed_by       TEXT
) STRICT;

CREATE TABLE plans (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    incident        INTEGER REFERENCES incidents,
    status          TEXT NOT NULL,
    paused          INTEGER NOT NULL DEFAULT 0,
    -- For a change that the cancel had to spare, and that turns out to have touched nothing.
    cancelled       INTEGER NOT NULL DEFAULT 0,
    spec            TEXT NOT NULL,
    -- The two digests of its `Idempotency`.
    idempotency_key TEXT UNIQUE,
    request         TEXT,
    -- How many targets it diagnoses.
    checks          INTEGER NOT NULL,
    finished_at     TEXT
) STRICT;
CREATE INDEX plans_by_status ON plans (status);
CREATE INDEX plans_by_incident ON plans (incident);

-- What was known as a diagnosis began. With its evidence, that is all that a replay takes.
CREATE TABLE starting_inventories (
    plan      INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE,
    host      TEXT NOT NULL,
    resources TEXT NOT NULL,
    PRIMARY KEY (plan, host)
) STRICT;

CREATE TABLE tasks (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    plan       INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE,
    -- Its work and its target, so that equal tasks are one.
    identity   TEXT NOT NULL,
    host       TEXT NOT NULL,
    -- For a goal, the identity of its target.
    goal_on    TEXT,
    lane       TEXT NOT NULL,
    -- That of the task that called for it, or else the next. In this order, one target ends before the next begins.
    place      INTEGER NOT NULL,
    role       TEXT NOT NULL,
    -- These three are its `Standing`.
    status     TEXT NOT NULL,
    mid_change INTEGER NOT NULL DEFAULT 0,
    goal       TEXT,
    turn       TEXT,
    setbacks   INTEGER NOT NULL DEFAULT 0,
    spec       TEXT NOT NULL,
    summary    TEXT NOT NULL DEFAULT '',
    result     TEXT NOT NULL DEFAULT '{}',
    UNIQUE (plan, identity)
) STRICT;
CREATE INDEX tasks_by_plan ON tasks (plan);
CREATE INDEX tasks_by_plan_and_status ON tasks (plan, status);
CREATE INDEX goals_by_plan ON tasks (plan) WHERE goal_on IS NOT NULL;
CREATE INDEX ready_tasks ON tasks (plan, lane, mid_change DESC, place) WHERE status = 'ready';
CREATE INDEX tasks_by_status ON tasks (status);
CREATE INDEX tasks_mid_change ON tasks (host) WHERE mid_change;
CREATE INDEX goals_by_host ON tasks (host, goal_on) WHERE goal_on IS NOT NULL;

-- How many of a plan's tasks stand in each way, so that nothing need count them.
CREATE TABLE standings (
    plan       INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE,
    status     TEXT NOT NULL,
    mid_change INTEGER NOT NULL,
    goal       TEXT NOT NULL,
    tasks      INTEGER NOT NULL,
    PRIMARY KEY (plan, status, mid_change, goal)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER task_is_counted AFTER INSERT ON tasks BEGIN
    INSERT INTO standings VALUES (new.plan, new.status, new.mid_change, ifnull(new.goal, ''), 1)
    ON CONFLICT DO UPDATE SET tasks = tasks + 1;
END;
CREATE TRIGGER task_is_counted_again AFTER UPDATE OF status, mid_change, goal ON tasks
WHEN (old.status, old.mid_change, old.goal) IS NOT (new.status, new.mid_change, new.goal) BEGIN
    UPDATE standings SET tasks = tasks - 1
    WHERE (plan, status, mid_change, goal) = (old.plan, old.status, old.mid_change, ifnull(old.goal, ''));
    DELETE FROM standings WHERE plan = old.plan AND tasks = 0;
    INSERT INTO standings VALUES (new.plan, new.status, new.mid_change, ifnull(new.goal, ''), 1)
    ON CONFLICT DO UPDATE SET tasks = tasks + 1;
END;

-- Each diagnosis in brief, so that a list need not read them whole.
CREATE TABLE conclusions (
    id         INTEGER PRIMARY KEY REFERENCES tasks ON DELETE CASCADE,
    plan       INTEGER NOT NULL,
    host       TEXT NOT NULL,
    target     TEXT NOT NULL,
    weight     INTEGER NOT NULL,
    conclusion TEXT NOT NULL,
    operation  TEXT NOT NULL,
    problems   TEXT NOT NULL
) STRICT;
CREATE INDEX conclusions_by_weight ON conclusions (plan, weight DESC, id);
CREATE INDEX conclusions_by_target ON conclusions (target, operation, id);

CREATE TABLE journals (
    task    INTEGER PRIMARY KEY REFERENCES tasks ON DELETE CASCADE,
    journal TEXT NOT NULL
) STRICT;

-- Each time that a change began with no approval. A task that is retried has several.
CREATE TABLE unattended_runs (
    task      INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
    target    TEXT NOT NULL,
    operation TEXT NOT NULL,
    at        INTEGER NOT NULL
) STRICT;
CREATE INDEX unattended_by_target ON unattended_runs (target, operation, at);
CREATE INDEX unattended_by_task ON unattended_runs (task);

CREATE TABLE task_dependencies (
    task      INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
    waits_for INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
    PRIMARY KEY (task, waits_for)
) STRICT;
CREATE INDEX task_dependents ON task_dependencies (waits_for);

CREATE TABLE attempts (
    task        INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    worker      TEXT NOT NULL,
    status      TEXT NOT NULL DEFAULT 'running',
    error       TEXT,
    calls       INTEGER NOT NULL DEFAULT 0,
    trace_id    TEXT,
    started_at  TEXT NOT NULL,
    lease_until TEXT NOT NULL,
    finished_at TEXT,
    PRIMARY KEY (task, number)
) STRICT;
CREATE UNIQUE INDEX one_open_attempt ON attempts (task) WHERE finished_at IS NULL;

CREATE TABLE approvals (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    plan         INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE,
    task         INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
    status       TEXT NOT NULL,
    proposal     TEXT NOT NULL,
    requested_at TEXT NOT NULL,
    expires_at   INTEGER NOT NULL,
    -- In a rollout, the approval whose answer is this one's too.
    part_of      INTEGER,
    first_by     TEXT,
    decided_by   TEXT,
    decided_at   TEXT,
    comment      TEXT
) STRICT;
CREATE INDEX approvals_by_plan ON approvals (plan);
CREATE INDEX approvals_by_part ON approvals (part_of) WHERE part_of IS NOT NULL;
CREATE INDEX approvals_pending ON approvals (expires_at) WHERE status = 'pending';
CREATE INDEX approvals_by_task ON approvals (task);
CREATE UNIQUE INDEX one_live_approval ON approvals (task) WHERE status IN ('pending', 'approved');

CREATE TABLE activity (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    at   TEXT NOT NULL,
    plan INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE,
    task INTEGER REFERENCES tasks ON DELETE CASCADE,
    note TEXT NOT NULL
) STRICT;
CREATE INDEX activity_by_plan ON activity (plan, id);
CREATE INDEX activity_by_task ON activity (task);

-- Each is a file in the folder `artifacts`, named by its digest.
CREATE TABLE artifacts (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    digest TEXT NOT NULL UNIQUE,
    bytes  INTEGER NOT NULL
) STRICT;

CREATE TABLE evidence (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    plan     INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE,
    task     INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
    host     TEXT NOT NULL,
    changes  INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    exchange TEXT NOT NULL,
    -- Holds the standard output in place of `exchange`, where that is large.
    artifact INTEGER REFERENCES artifacts
) STRICT;
CREATE INDEX evidence_by_plan ON evidence (plan, id);
CREATE INDEX evidence_by_task ON evidence (task);
CREATE INDEX evidence_by_artifact ON evidence (artifact) WHERE artifact IS NOT NULL;
CREATE INDEX evidence_by_tool ON evidence (host, exchange ->> 'tool', at);
CREATE INDEX changes_by_host ON evidence (host) WHERE changes;

CREATE TABLE memories (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The identity of a target, or the JSON null.
    subject TEXT NOT NULL,
    key     TEXT NOT NULL,
    host    TEXT,
    status  TEXT NOT NULL,
    -- Only once it binds.
    rule    TEXT,
    memory  TEXT NOT NULL,
    -- Whether an outside index may hold it, and so must hear when it is forgotten.
    offered INTEGER NOT NULL
) STRICT;
CREATE INDEX memories_by_topic ON memories (subject, key);
CREATE INDEX memories_that_bind ON memories (id) WHERE rule IS NOT NULL;

-- Each row has the id of its memory.
CREATE VIRTUAL TABLE memory_words USING fts5 (fact, tokenize = 'porter unicode61');
INSERT INTO memory_words (memory_words, rank) VALUES ('secure-delete', 1);

CREATE TABLE undelivered (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    memory INTEGER NOT NULL UNIQUE
) STRICT;

CREATE TABLE model_calls (at INTEGER NOT NULL) STRICT;

CREATE TABLE schedules (
    name     TEXT PRIMARY KEY,
    schedule TEXT NOT NULL
) STRICT;

CREATE TABLE alarms (
    host   TEXT PRIMARY KEY,
    is_due INTEGER NOT NULL,
    alarm  TEXT NOT NULL
) STRICT;

CREATE TABLE mutes (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    until INTEGER NOT NULL,
    mute  TEXT NOT NULL
) STRICT;

CREATE TABLE notices (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    plan INTEGER NOT NULL UNIQUE REFERENCES plans ON DELETE CASCADE,
    at   TEXT NOT NULL
) STRICT;

CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    channel    TEXT NOT NULL,
    message    TEXT NOT NULL,
    status     TEXT NOT NULL DEFAULT 'pending',
    created_at TEXT NOT NULL,
    failures   INTEGER NOT NULL DEFAULT 0,
    last_error TEXT,
    next_try   TEXT NOT NULL
) STRICT;
CREATE INDEX outbox_by_status ON outbox (status);

CREATE TABLE audit (
    id       INTEGER PRIMARY KEY,
    incident INTEGER,
    plan     INTEGER,
    task     INTEGER,
    host     TEXT,
    entry    TEXT NOT NULL,
    -- Covers this entry and, through the link before it, every earlier one.
    link     TEXT NOT NULL
) STRICT;
CREATE INDEX audit_by_incident ON audit (incident);
CREATE INDEX audit_by_plan ON audit (plan);
CREATE INDEX audit_by_task ON audit (task);

-- The last entry that retention removed, from which the chain goes on.
CREATE TABLE audit_start (
    id           INTEGER NOT NULL,
    link         TEXT NOT NULL,
    -- The last entry of a scheduled run that retention removed. Up to there, the trail moves to files.
    export_until INTEGER NOT NULL
) STRICT;
INSERT INTO audit_start VALUES (0, '', 0);

CREATE TRIGGER audit_is_not_edited BEFORE UPDATE ON audit BEGIN SELECT RAISE(ABORT, 'the audit trail only grows'); END;
CREATE TRIGGER audit_is_not_cut BEFORE DELETE ON audit WHEN old.id > (SELECT id FROM audit_start)
BEGIN SELECT RAISE(ABORT, 'the audit trail only grows'); END;
