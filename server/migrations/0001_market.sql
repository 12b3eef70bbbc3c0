-- The market. Times are milliseconds since 1970, and flags are 0 or 1.

CREATE TABLE accounts (
    id SERIAL_KEY,
    name TEXT NOT NULL,
    -- Equal for names that look alike.
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    coins BIGINT NOT NULL CHECK (coins >= 0)
);

CREATE TABLE sessions (
    id SERIAL_KEY,
    token_hash TEXT NOT NULL UNIQUE,
    account BIGINT NOT NULL REFERENCES accounts (id),
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- Every change to a balance. An account's entries sum to its coins.
CREATE TABLE ledger (
    id SERIAL_KEY,
    account BIGINT NOT NULL REFERENCES accounts (id),
    at BIGINT NOT NULL,
    amount BIGINT NOT NULL,
    reason TEXT NOT NULL
);
CREATE INDEX ledger_by_account ON ledger (account, id);

-- How much of a daily allowance is used.
CREATE TABLE allowances (
    day BIGINT NOT NULL,
    name TEXT NOT NULL,
    used BIGINT NOT NULL,
    PRIMARY KEY (day, name)
);

-- The answers to requests that carried an Idempotency-Key.
CREATE TABLE answers (
    account BIGINT NOT NULL REFERENCES accounts (id),
    request_key TEXT NOT NULL,
    request TEXT NOT NULL,
    answer TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (account, request_key)
);
CREATE INDEX answers_by_expiry ON answers (expires_at);

-- What is thrown away loses its owner, and stays for its relatives' trees.
CREATE TABLE items (
    id SERIAL_KEY,
    code TEXT NOT NULL,
    species TEXT NOT NULL,
    owner BIGINT REFERENCES accounts (id),
    breeder BIGINT REFERENCES accounts (id),
    first_parent BIGINT REFERENCES items (id),
    second_parent BIGINT REFERENCES items (id),
    generation BIGINT NOT NULL,
    tradable BIGINT NOT NULL,
    -- The accounts that bred it or an ancestor, as a JSON list, and their number.
    contributors TEXT NOT NULL,
    contributor_count BIGINT NOT NULL,
    -- Generations since it or an ancestor was last bought from a player.
    since_market BIGINT,
    likes BIGINT NOT NULL DEFAULT 0,
    pot BIGINT,
    -- The growth at `tended_at`, and whether it was watered then.
    growth DOUBLE PRECISION NOT NULL,
    tended_at BIGINT NOT NULL DEFAULT 0,
    watered BIGINT NOT NULL DEFAULT 0,
    harvested BIGINT NOT NULL,
    UNIQUE (owner, pot)
);
CREATE INDEX items_by_first_parent ON items (first_parent);
CREATE INDEX items_by_second_parent ON items (second_parent);

CREATE TABLE likes (
    item BIGINT NOT NULL REFERENCES items (id),
    account BIGINT NOT NULL REFERENCES accounts (id),
    PRIMARY KEY (item, account)
);

-- Every listing there has been.
CREATE TABLE listings (
    id SERIAL_KEY,
    item BIGINT NOT NULL REFERENCES items (id),
    seller BIGINT NOT NULL REFERENCES accounts (id),
    price BIGINT NOT NULL CHECK (price > 0),
    listed_at BIGINT NOT NULL,
    buyer BIGINT REFERENCES accounts (id)
);

-- The listings that are open. Browsing reads only these, in the order of an index.
CREATE TABLE offers (
    listing BIGINT PRIMARY KEY REFERENCES listings (id),
    item BIGINT NOT NULL UNIQUE REFERENCES items (id),
    seller BIGINT NOT NULL,
    species TEXT NOT NULL,
    price BIGINT NOT NULL,
    likes BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX offers_by_expiry ON offers (expires_at);
CREATE INDEX offers_by_price ON offers (price, listing);
CREATE INDEX offers_by_likes ON offers (likes, listing);
CREATE INDEX offers_by_seller ON offers (seller, listing);
CREATE INDEX offers_by_seller_price ON offers (seller, price, listing);
CREATE INDEX offers_by_seller_likes ON offers (seller, likes, listing);
CREATE INDEX offers_by_species ON offers (species, listing);
CREATE INDEX offers_by_species_price ON offers (species, price, listing);
CREATE INDEX offers_by_species_likes ON offers (species, likes, listing);

CREATE TABLE gifts (
    token_hash TEXT PRIMARY KEY,
    item BIGINT NOT NULL REFERENCES items (id),
    giver BIGINT NOT NULL REFERENCES accounts (id),
    message TEXT NOT NULL,
    taker BIGINT REFERENCES accounts (id)
);
CREATE UNIQUE INDEX gifts_unclaimed ON gifts (item) WHERE taker IS NULL;
