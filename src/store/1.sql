-- Format 1. This file never changes: a new format is a new file, which migrates from this one.

-- "Strg" in ASCII.
PRAGMA application_id = 0x53747267;

CREATE TABLE books (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    kind    TEXT NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE keys (
    book     INTEGER NOT NULL REFERENCES books,
    position INTEGER NOT NULL,
    secret   TEXT NOT NULL UNIQUE,
    role     TEXT NOT NULL,
    PRIMARY KEY (book, position)
) STRICT;

-- `json` is text, or zeros of the same length once the book is deleted.
CREATE TABLE events (
    book     INTEGER NOT NULL REFERENCES books,
    revision INTEGER NOT NULL,
    json     ANY NOT NULL,
    PRIMARY KEY (book, revision)
) STRICT;
