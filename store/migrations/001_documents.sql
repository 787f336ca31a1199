-- Each server that has stored anything.
CREATE TABLE guilds (
    guild       TEXT    NOT NULL PRIMARY KEY,
    last_action INTEGER NOT NULL, -- never goes back, as IDs are made from it
    left_at     INTEGER           -- Unix milliseconds at which the bot was removed
) STRICT, WITHOUT ROWID;

-- Characters, campaigns, fights, waiting requests: anything an action changes.
CREATE TABLE documents (
    guild    TEXT    NOT NULL,
    campaign TEXT    NOT NULL, -- empty for what belongs to the whole server
    kind     TEXT    NOT NULL,
    id       TEXT    NOT NULL,
    version  INTEGER NOT NULL,
    body     TEXT,             -- JSON; NULL once deleted, so that the mark remains
    due      INTEGER NOT NULL, -- Unix milliseconds at which it wants attention, or 0
    mark     INTEGER NOT NULL, -- the last action that changed it
    created  INTEGER NOT NULL, -- the first
    PRIMARY KEY (guild, campaign, kind, id)
) STRICT;

CREATE INDEX documents_by_due ON documents (due) WHERE due > 0;

-- The journal. Actions are numbered from 1 in each guild.
CREATE TABLE actions (
    guild       TEXT    NOT NULL,
    id          INTEGER NOT NULL,
    interaction TEXT    NOT NULL,
    at          INTEGER NOT NULL, -- Unix milliseconds
    campaign    TEXT    NOT NULL,
    session     INTEGER NOT NULL, -- 0 between sessions
    channel     TEXT    NOT NULL,
    user        TEXT    NOT NULL,
    user_name   TEXT    NOT NULL,
    character   TEXT    NOT NULL,
    command     TEXT    NOT NULL,
    summary     TEXT    NOT NULL, -- what the table saw, if anything
    withheld    TEXT    NOT NULL, -- the summary of a secret roll
    secrecy     TEXT    NOT NULL,
    dice        TEXT,             -- JSON; NULL if it threw none
    outcome     TEXT    NOT NULL,
    total       INTEGER,
    reply       TEXT    NOT NULL, -- JSON
    undoable    INTEGER NOT NULL,
    undone_by   INTEGER,
    PRIMARY KEY (guild, id),
    UNIQUE (interaction, guild) -- those IDs rise with time, so this index grows at one end
) STRICT;

CREATE INDEX actions_by_campaign ON actions (guild, campaign, id);
CREATE INDEX actions_by_age ON actions (at);

-- Each document as it was before an action changed it.
CREATE TABLE before_images (
    guild    TEXT    NOT NULL,
    action   INTEGER NOT NULL,
    at       INTEGER NOT NULL, -- Unix milliseconds
    campaign TEXT    NOT NULL,
    kind     TEXT    NOT NULL,
    id       TEXT    NOT NULL,
    version  INTEGER NOT NULL,
    body     TEXT,
    due      INTEGER NOT NULL,
    mark     INTEGER NOT NULL,
    PRIMARY KEY (guild, action, campaign, kind, id)
) STRICT;

-- Where Discord put the cards that are updated in place. Outside undo.
CREATE TABLE postings (
    guild    TEXT NOT NULL,
    campaign TEXT NOT NULL,
    card     TEXT NOT NULL,
    channel  TEXT NOT NULL,
    message  TEXT NOT NULL,
    PRIMARY KEY (guild, campaign, card)
) STRICT, WITHOUT ROWID;
