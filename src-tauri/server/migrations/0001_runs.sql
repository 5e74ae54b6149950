-- Format 1, for SQLite and PostgreSQL alike. Databases record this file's checksum: never edit it.

CREATE TABLE runs (
    id        TEXT PRIMARY KEY,
    digest    TEXT NOT NULL,    -- SHA-256 of the clean content, to know a run that is sent again
    game      TEXT NOT NULL,
    device    TEXT NOT NULL,
    folded    TEXT NOT NULL,    -- the case-folded nickname; with the device, a player
    name      TEXT NOT NULL,
    points    BIGINT NOT NULL,
    stars     BIGINT NOT NULL,
    ms        BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,  -- microseconds since 1970, UTC
    phases    TEXT NOT NULL     -- JSON: each phase's number of moves, time, hint mark and stars
);
CREATE INDEX runs_by_player ON runs (device, folded);

-- The best run of each player who is not blocked. A TOP 5 is the first five entries of its index.
CREATE TABLE bests (
    id        TEXT NOT NULL,
    game      TEXT NOT NULL,
    device    TEXT NOT NULL,
    folded    TEXT NOT NULL,
    name      TEXT NOT NULL,
    points    BIGINT NOT NULL,
    stars     BIGINT NOT NULL,
    ms        BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    PRIMARY KEY (device, folded, game)
);
CREATE INDEX bests_in_order ON bests (game, points DESC, ms, stored_at, id);

-- An empty device or nickname stands for any.
CREATE TABLE blocks (
    device     TEXT NOT NULL,
    folded     TEXT NOT NULL,
    blocked_at BIGINT NOT NULL,
    PRIMARY KEY (device, folded)
);

-- All that stays of a removed run, so that it does not come back by being sent again.
CREATE TABLE removed (
    id TEXT PRIMARY KEY
);
