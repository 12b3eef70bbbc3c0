-- Visitors and addresses are stored as hashes. Times are Unix milliseconds.

-- Its one row is locked by whoever counts a table before adding to it.
CREATE TABLE studio_door (turns BIGINT NOT NULL);
INSERT INTO studio_door VALUES (0);

CREATE TABLE studio_benches (
    visitor TEXT NOT NULL,
    species TEXT NOT NULL,
    address TEXT NOT NULL,
    version BIGINT NOT NULL,
    breeder TEXT NOT NULL,
    photo TEXT,
    used_at BIGINT NOT NULL,
    PRIMARY KEY (visitor, species)
);

CREATE TABLE studio_photos (
    id TEXT PRIMARY KEY,
    visitor TEXT NOT NULL,
    address TEXT NOT NULL,
    png BYTEA NOT NULL,
    used_at BIGINT NOT NULL
);

CREATE TABLE studio_rooms (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    quorum BIGINT NOT NULL,
    round BIGINT NOT NULL,
    breeder TEXT NOT NULL,
    used_at BIGINT NOT NULL
);

-- What a room shows, and the best of what it has shown, whose place is null.
CREATE TABLE studio_entries (
    room TEXT NOT NULL REFERENCES studio_rooms (id) ON DELETE CASCADE,
    genome TEXT NOT NULL,
    species TEXT NOT NULL,
    specimen TEXT NOT NULL,
    place BIGINT,
    votes BIGINT NOT NULL DEFAULT 0,
    stars BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (room, genome)
);

-- Only for what is on show.
CREATE TABLE studio_votes (
    room TEXT NOT NULL REFERENCES studio_rooms (id) ON DELETE CASCADE,
    genome TEXT NOT NULL,
    visitor TEXT NOT NULL,
    address TEXT NOT NULL,
    round BIGINT NOT NULL,
    stars BIGINT NOT NULL,
    PRIMARY KEY (room, genome, visitor)
);
