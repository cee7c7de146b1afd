-- The characters that players have brought, kept for their other games on any server.
CREATE TABLE characters (
    user_id INTEGER NOT NULL,
    origin TEXT NOT NULL,  -- a hash of the name in its file
    name TEXT NOT NULL,
    sheet TEXT NOT NULL,  -- JSON
    kept_at REAL NOT NULL,
    PRIMARY KEY (user_id, origin)
);
