-- Inserting into this view saves a command. One statement needs no transaction around it, and so
-- only one trip to SQLite's thread.
CREATE VIEW saving (
    campaign, seq, request, action, user, channel, line, gm_only, about, -- for the log
    slot, undoer, changes, calls,                                        -- for the journal
    entities                              -- JSON, each key with its new JSON as a string, or null
) AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 WHERE false;

CREATE TRIGGER save INSTEAD OF INSERT ON saving
BEGIN
    INSERT INTO log (campaign, seq, request, action, user, channel, at, line, gm_only, about)
    VALUES (new.campaign, new.seq, new.request, new.action, new.user, new.channel, unixepoch(),
            new.line, new.gm_only, new.about);

    INSERT INTO journal SELECT new.campaign, new.slot, new.seq, new.undoer, new.changes, new.calls
    WHERE new.changes NOTNULL OR new.calls NOTNULL
    ON CONFLICT DO UPDATE
    SET seq = new.seq, undoer = new.undoer, changes = new.changes, calls = new.calls;

    INSERT INTO entity SELECT new.campaign, key, value FROM json_each(new.entities)
    WHERE type != 'null'
    ON CONFLICT DO UPDATE SET json = excluded.json;

    DELETE FROM entity WHERE campaign = new.campaign
    AND key IN (SELECT key FROM json_each(new.entities) WHERE type = 'null');
END;
