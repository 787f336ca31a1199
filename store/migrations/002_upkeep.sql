-- A server can have the commands without the bot user, and Discord then lists it
-- nowhere. So only one in which the bot has been seen can be found to have removed it.
ALTER TABLE guilds ADD COLUMN has_bot INTEGER NOT NULL DEFAULT 0;

-- Schema 1 took every unlisted server for one that had removed the bot.
UPDATE guilds SET left_at = NULL;

-- What has been ordered erased, until the last of its rows is gone.
CREATE TABLE erasures (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    guild TEXT NOT NULL,
    scope TEXT NOT NULL,
    names TEXT NOT NULL -- a JSON list of what the scope's queries look for
) STRICT;

CREATE INDEX erasures_by_guild ON erasures (guild);

-- The channel above a thread.
ALTER TABLE actions ADD COLUMN parent TEXT NOT NULL DEFAULT '';

-- A reply that is not small is kept here, compressed, and the column reply is empty.
ALTER TABLE actions ADD COLUMN packed_reply BLOB;

-- A before-image that is not small is kept here, and the column body is NULL. It
-- is made from the document's body, so a migration that rewrites a document ends
-- the undo of what came before.
ALTER TABLE before_images ADD COLUMN delta BLOB;

-- Unix milliseconds after which a document is pruned, or 0.
ALTER TABLE documents ADD COLUMN expires INTEGER NOT NULL DEFAULT 0;

CREATE INDEX documents_by_expiry ON documents (expires) WHERE expires > 0;
CREATE INDEX living_documents ON documents (guild, campaign, kind) WHERE body IS NOT NULL;
CREATE INDEX deleted_documents ON documents (guild, mark) WHERE body IS NULL;

CREATE TABLE new_postings (
    guild    TEXT NOT NULL,
    campaign TEXT NOT NULL,
    card     TEXT NOT NULL,
    channel  TEXT NOT NULL,
    message  TEXT NOT NULL,
    spent_at INTEGER, -- Unix milliseconds at which the card lost its controls
    PRIMARY KEY (guild, campaign, card)
) STRICT;

-- The cards that schema 1 still had in use were those of open requests, and the
-- tracker of a running fight.
INSERT INTO new_postings
SELECT guild, campaign, card, channel, message, iif(
    EXISTS (SELECT 1 FROM documents d WHERE d.guild = p.guild AND d.campaign = p.campaign
        AND d.kind = 'waiting' AND d.id = p.card AND d.body IS NOT NULL)
    OR EXISTS (SELECT 1 FROM documents d WHERE d.guild = p.guild AND d.campaign = p.campaign
        AND d.kind = 'fight' AND p.card = 'tracker ' || (d.body ->> 'id')),
    NULL, unixepoch() * 1000)
FROM postings p;

DROP TABLE postings;
ALTER TABLE new_postings RENAME TO postings;

CREATE INDEX spent_postings ON postings (spent_at) WHERE spent_at IS NOT NULL;
