-- Running totals in bytes, so that limits and quotas need no scan.
ALTER TABLE campaign ADD COLUMN log_bytes INTEGER NOT NULL DEFAULT 0;
-- Of the present state, the log, the journal and the buttons together.
ALTER TABLE campaign ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;

-- About what a row takes besides its text.
ALTER TABLE log ADD COLUMN bytes INTEGER
    GENERATED ALWAYS AS (100 + coalesce(length(CAST(line AS BLOB)), 0) + length(about)) VIRTUAL;

-- By how much each user's commands have made a campaign grow.
CREATE TABLE share (
    user     TEXT NOT NULL,
    campaign INTEGER NOT NULL REFERENCES campaign ON DELETE CASCADE,
    bytes    INTEGER NOT NULL,
    PRIMARY KEY (user, campaign)
) STRICT, WITHOUT ROWID;
CREATE INDEX share_by_campaign ON share (campaign);

UPDATE campaign SET log_bytes = (SELECT coalesce(sum(bytes), 0) FROM log WHERE campaign = id);
UPDATE campaign SET bytes = log_bytes
    + (SELECT coalesce(sum(octet_length(json)), 0) FROM entity WHERE campaign = id)
    + (SELECT coalesce(sum(bytes), 0) FROM journal WHERE campaign = id)
    + (SELECT coalesce(sum(bytes), 0) FROM buttons WHERE campaign = id);
