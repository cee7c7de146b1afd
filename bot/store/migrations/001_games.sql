CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

-- Frozen content, stored once however many games use it.
CREATE TABLE adventures (
    digest TEXT PRIMARY KEY,
    content BLOB NOT NULL
);

-- AUTOINCREMENT, because a button outlives its game and must never match a later one.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    adventure TEXT NOT NULL REFERENCES adventures (digest),
    version INTEGER NOT NULL,
    ended INTEGER NOT NULL DEFAULT 0,
    manifest TEXT NOT NULL  -- JSON: the digest of each part of the state, by name
);
CREATE UNIQUE INDEX one_game_a_channel ON games (channel_id) WHERE NOT ended;

-- Addressed by content, so that an unchanged part is neither written again nor kept twice.
CREATE TABLE parts (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    digest TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (game_id, digest)
);

CREATE TABLE log (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    interaction_id INTEGER NOT NULL UNIQUE,
    at REAL NOT NULL,
    command TEXT NOT NULL,
    records TEXT NOT NULL,
    PRIMARY KEY (game_id, version)
);

-- The party's view of each scene, and the message that shows it once there is one.
CREATE TABLE scenes (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    view BLOB NOT NULL,
    message_id INTEGER,
    PRIMARY KEY (game_id, number)
);

-- Scenes whose card has still to be posted, or edited.
CREATE TABLE outbox (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    scene INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    PRIMARY KEY (game_id, scene)
) WITHOUT ROWID;
