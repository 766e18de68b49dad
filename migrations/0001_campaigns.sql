-- Ids are never used again, so a button of a deleted campaign cannot reach a new one.
CREATE TABLE campaign (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server TEXT -- NULL in a direct message
) STRICT;
CREATE INDEX campaign_by_server ON campaign (server);

CREATE TABLE channel (
    id       TEXT PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaign ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX channel_by_campaign ON channel (campaign);

-- The present state: one character, fight, catalogue item or the like in each row.
CREATE TABLE entity (
    campaign INTEGER NOT NULL REFERENCES campaign ON DELETE CASCADE,
    key      TEXT NOT NULL,
    json     TEXT NOT NULL,
    PRIMARY KEY (campaign, key)
) STRICT;

-- A row for everything that was saved. A campaign's highest seq is its revision.
CREATE TABLE log (
    campaign  INTEGER NOT NULL REFERENCES campaign ON DELETE CASCADE,
    seq       INTEGER NOT NULL,
    request   INTEGER,          -- Discord's interaction id: a redelivery applies once
    action    TEXT,             -- the button that was spent: a double click applies once
    user      TEXT NOT NULL,
    channel   TEXT NOT NULL,
    at        INTEGER NOT NULL, -- Unix time
    line      TEXT,             -- JSON, a text for each language; NULL is not shown
    gm_only   INTEGER NOT NULL,
    about     TEXT NOT NULL,    -- JSON, the users whose erasure blanks this row
    undone    INTEGER,          -- the seq of the undo
    undone_by TEXT,
    PRIMARY KEY (campaign, seq)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX log_by_request ON log (request) WHERE request IS NOT NULL;
CREATE INDEX log_by_action ON log (campaign, action) WHERE action IS NOT NULL;

-- What undo and stored buttons need, in a ring: a new row takes the slot of an old one.
CREATE TABLE journal (
    campaign INTEGER NOT NULL REFERENCES campaign ON DELETE CASCADE,
    slot     INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    undoer   TEXT NOT NULL,     -- who may undo it
    changes  TEXT,              -- JSON, each entity before and after
    calls    TEXT,              -- JSON, what its buttons do
    PRIMARY KEY (campaign, slot)
) STRICT;

-- Has a row while erased text may linger in the file, until the next start rebuilds it.
CREATE TABLE rebuild_due (due INTEGER PRIMARY KEY) STRICT;
