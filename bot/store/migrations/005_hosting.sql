-- When each shard was last known to be connected. Rows of an earlier count still speak for
-- their servers, so the shards can be divided anew without mistaking the time before for downtime.
CREATE TABLE heartbeats (
    count INTEGER NOT NULL,
    shard INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (count, shard)
) WITHOUT ROWID;
INSERT INTO heartbeats SELECT 1, 0, CAST(value AS REAL) FROM meta WHERE key = 'alive';
DELETE FROM meta WHERE key = 'alive';

-- What each game weighed when it was last measured, and whose allowance it counts against.
CREATE TABLE usage (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    user_id INTEGER,  -- who started it
    version INTEGER NOT NULL DEFAULT 0,
    bytes INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX usage_by_user ON usage (user_id);
CREATE INDEX games_of_a_server ON games (guild_id, ended);
CREATE INDEX library_by_owner ON library (owner);
