-- Set when an earlier form of the card may have reached Discord unrecorded: the nonce that it had.
ALTER TABLE outbox ADD COLUMN nonce TEXT;

CREATE INDEX scenes_to_retire ON scenes (game_id) WHERE past = 1;
