DROP VIEW saving;

-- A random number, which tells a row from one that has the same seq in another campaign, or had it
-- before a backup was restored. Rows from 0.1.0 have NULL, which stands for their campaign's id.
ALTER TABLE log ADD COLUMN stamp INTEGER;

-- Discord's id of the message that the reply took the place of. Any other reply names its request.
ALTER TABLE log ADD COLUMN message INTEGER;
CREATE INDEX log_by_message ON log (message) WHERE message IS NOT NULL;

ALTER TABLE journal RENAME TO ring;

-- What undo needs: a row for each of the latest commands that changed something.
CREATE TABLE journal (
    campaign INTEGER NOT NULL REFERENCES campaign ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    applied  INTEGER NOT NULL, -- the order in which the entries were last done or redone
    bytes    INTEGER NOT NULL, -- of changes
    undoer   TEXT NOT NULL,    -- who may undo it
    keys     TEXT NOT NULL,    -- JSON, the entities that it changed
    changes  TEXT NOT NULL,    -- JSON, each of them before and after. Last, so that it can stay unread
    PRIMARY KEY (campaign, seq)
) STRICT;
CREATE INDEX journal_by_applied ON journal (campaign, applied, bytes);

-- What the buttons of the latest replies do, where that is too long or too secret for their ids.
CREATE TABLE buttons (
    campaign INTEGER NOT NULL REFERENCES campaign ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    bytes    INTEGER NOT NULL, -- of calls
    calls    TEXT NOT NULL     -- JSON
) STRICT;
CREATE INDEX buttons_by_seq ON buttons (campaign, seq, bytes);

INSERT INTO journal
SELECT campaign, seq, seq, bytes, undoer,
       (SELECT json_group_array(json_extract(value, '$.key')) FROM json_each(changes)), changes
FROM (SELECT campaign, slot, octet_length(changes) AS bytes,
             sum(octet_length(changes)) OVER (PARTITION BY campaign ORDER BY seq DESC) AS total
      FROM ring WHERE changes NOTNULL)
JOIN ring USING (campaign, slot)
WHERE total <= max(bytes, 8 << 20);

INSERT INTO buttons SELECT campaign, seq, octet_length(calls), calls FROM ring WHERE calls NOTNULL;

DROP TABLE ring;

-- For hosts. docs/hosting.md promises the columns of these two views.
CREATE VIEW combatant (campaign, channel, name, initiative) AS
SELECT fight.campaign,
       substr(fight.key, length('fight/') + 1),
       json_extract(sheet.json, '$.name'),
       json_extract(turn.value, '$.die') + json_extract(turn.value, '$.reflexes')
           + coalesce(json_extract(turn.value, '$.edge'), 0)
           + coalesce(json_extract(turn.value, '$.haste.bonus'), 0)
           + coalesce(json_extract(turn.value, '$.haste.fast_draw'), 0) * 3
FROM entity AS fight
CROSS JOIN json_each(fight.json, '$.order') AS turn
CROSS JOIN entity AS sheet
    ON sheet.campaign = fight.campaign AND sheet.key = 'character/' || json_extract(turn.value, '$.id')
WHERE fight.key GLOB 'fight/*';

CREATE VIEW damage_track (campaign, name, kill, bruise, dead) AS
SELECT campaign,
       json_extract(json, '$.name'),
       coalesce(json_extract(json, '$.body.wounds.kill'), 0),
       coalesce(json_extract(json, '$.body.wounds.bruise'), 0),
       coalesce(json_extract(json, '$.body.dead'), 0)
FROM entity
WHERE key GLOB 'character/*'
  AND json_extract(json, '$.thing') IS NULL;
