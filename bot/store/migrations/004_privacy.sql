-- Who appears in each game, so that deleting someone's data reads no other game.
CREATE TABLE people (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL CHECK (user_id > 0),
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX people_by_user ON people (user_id);

-- Whoever gives a command, and whoever it names. OR IGNORE passes over nobody and the clock.
CREATE TRIGGER people_of_a_command AFTER INSERT ON log BEGIN
    INSERT OR IGNORE INTO people VALUES
        (NEW.game_id, json_extract(NEW.command, '$[1].user')),
        (NEW.game_id, json_extract(NEW.command, '$[1].other'));
END;

-- A party that goes on brings its table along from the channel's last game.
CREATE TRIGGER people_who_go_on AFTER INSERT ON log
WHEN NEW.version = 1 AND json_extract(NEW.command, '$[0]') = 'Onward' BEGIN
    INSERT OR IGNORE INTO people SELECT NEW.game_id, user_id FROM people WHERE game_id = (
        SELECT max(id) FROM games WHERE id < NEW.game_id
        AND channel_id = (SELECT channel_id FROM games WHERE id = NEW.game_id)
    );
END;

INSERT OR IGNORE INTO people SELECT game_id, json_extract(command, '$[1].user') FROM log;
INSERT OR IGNORE INTO people SELECT game_id, json_extract(command, '$[1].other') FROM log;
INSERT OR IGNORE INTO people
SELECT later.id, user_id FROM games AS later
JOIN log ON log.game_id = later.id AND log.version = 1
JOIN games AS earlier ON earlier.channel_id = later.channel_id AND earlier.id < later.id
JOIN people ON people.game_id = earlier.id
WHERE json_extract(log.command, '$[0]') = 'Onward';

-- Servers that have data here, and that the bot is no longer in.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    since REAL NOT NULL
);

CREATE INDEX games_by_adventure ON games (adventure);
