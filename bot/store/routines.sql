-- Runs of statements that every tap needs. Each call to SQLite wakes a thread and is waited for,
-- which costs several times what a statement does, so a run is one INSERT into a view.
-- They belong to the connection, and are no part of the stored format.

-- Set a game's timer, or clear it if `due` is NULL.
CREATE TEMP VIEW set_timer (game_id, due, now) AS SELECT 0, 0, 0;
CREATE TEMP TRIGGER set_timer INSTEAD OF INSERT ON set_timer BEGIN
    DELETE FROM timers WHERE game_id = NEW.game_id;
    INSERT INTO timers SELECT id, channel_id, NEW.due, NEW.now, 0 FROM games
    WHERE id = NEW.game_id AND NEW.due IS NOT NULL;
END;

-- Log a command. `live` is a JSON list of the scenes that still have buttons after it.
CREATE TEMP VIEW log_command (
    game_id, version, interaction_id, at, command, records, scene, user_id, step, live, due
) AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0;
CREATE TEMP TRIGGER log_command INSTEAD OF INSERT ON log_command BEGIN
    INSERT INTO log (game_id, version, interaction_id, at, command, records, scene)
    VALUES (NEW.game_id, NEW.version, NEW.interaction_id, NEW.at, NEW.command, NEW.records, NEW.scene);
    -- Whoever plays has the card in front of them. An aside can be typed without a look.
    INSERT OR REPLACE INTO readers SELECT NEW.game_id, NEW.user_id, NEW.version
    WHERE NEW.step AND NEW.user_id;
    -- A ping that could not be sent in time is overtaken by the player turning up.
    DELETE FROM notes WHERE game_id = NEW.game_id AND pinged = NEW.user_id;
    UPDATE scenes SET past = 1 WHERE game_id = NEW.game_id AND past < 2
    AND number NOT IN (SELECT value FROM json_each(NEW.live));
    INSERT INTO set_timer VALUES (NEW.game_id, NEW.due, NEW.at);
END;

-- A card is no longer owed, unless it changed while it was on its way or `version` is NULL.
-- What is still owed then is another post, and so needs another nonce.
CREATE TEMP VIEW settle_card (game_id, scene, version) AS SELECT 0, 0, 0;
CREATE TEMP TRIGGER settle_card INSTEAD OF INSERT ON settle_card BEGIN
    DELETE FROM outbox WHERE game_id = NEW.game_id AND scene = NEW.scene AND version = NEW.version;
    UPDATE outbox SET nonce = NULL WHERE game_id = NEW.game_id AND scene = NEW.scene;
END;

CREATE TEMP VIEW card_posted (game_id, scene, version, message_id, picture, attachment_id)
AS SELECT 0, 0, 0, 0, 0, 0;
CREATE TEMP TRIGGER card_posted INSTEAD OF INSERT ON card_posted BEGIN
    UPDATE scenes
    SET message_id = NEW.message_id, picture = NEW.picture, attachment_id = NEW.attachment_id, buried = 0
    WHERE game_id = NEW.game_id AND number = NEW.scene;
    INSERT INTO settle_card VALUES (NEW.game_id, NEW.scene, NEW.version);
END;
