package store

// A scope is a kind of erasure. Its name is stored with each order.
type scope string

const (
	guildScope      scope = "guild"
	campaignScope   scope = "campaign"   // ?2 is its ID
	userScope       scope = "user"       // ?2 is their ID
	traceScope      scope = "trace"      // ?2 is text that must not remain in undo data or replies
	pastScope       scope = "past"       // ?2 to ?4 are the key of a document
	unfinishedScope scope = "unfinished" // ?2 is the last action before one that was never committed
)

// sweeps lists what it takes to erase the scope, in order.
func (s scope) sweeps() []sweep {
	const ours = `guild = ?1`
	switch s {
	case guildScope:
		return []sweep{dropUndo(ours), dropActions(ours), dropDocuments(ours), dropPostings(ours)}
	case campaignScope:
		const inCampaign = ours + ` AND campaign = ?2`
		return []sweep{dropUndo(inCampaign), dropActions(inCampaign), dropDocuments(inCampaign), dropPostings(inCampaign)}
	case userScope:
		return []sweep{
			dropUndo(ours + ` AND id = ?2`),
			dropReplies(ours + ` AND id IN (SELECT undone_by FROM actions WHERE guild = ?1 AND user = ?2)`),
			dropActions(ours + ` AND user = ?2`),
			dropDocuments(ours + ` AND id = ?2 AND body IS NULL`),
		}
	case traceScope:
		return []sweep{dropUndo(ours + ` AND ` + imageHolds), dropReplies(ours + ` AND ` + replyHolds)}
	case pastScope:
		return []sweep{dropUndo(isKey)}
	case unfinishedScope:
		return []sweep{
			dropUndo(ours + ` AND action > CAST(?2 AS INTEGER)`),
			dropActions(ours + ` AND id > CAST(?2 AS INTEGER)`),
			dropDocuments(ours + ` AND created > CAST(?2 AS INTEGER)`),
		}
	}
	return nil
}

const (
	imageSize = `coalesce(octet_length(delta), octet_length(body), 0)`
	replySize = `coalesce(octet_length(packed_reply), octet_length(reply))`
)

const deleteImages = `DELETE FROM before_images WHERE guild = ?1 AND action = ?2`

// dropUndo drops all the before-images of each action that has one that fits, as
// half an undo would be worse than none.
func dropUndo(fits string) sweep {
	return sweep{
		find:    `SELECT guild, action, ` + imageSize + ` FROM before_images WHERE ` + fits,
		changes: []string{`UPDATE actions SET undoable = 0 WHERE guild = ?1 AND id = ?2`, deleteImages},
	}
}

// dropActions drops rows of the journal, each with its undo data.
func dropActions(fits string) sweep {
	return sweep{
		find: `SELECT guild, id, ` + replySize + ` + coalesce(octet_length(dice), 0)
			+ (SELECT coalesce(sum(` + imageSize + `), 0) FROM before_images b WHERE b.guild = actions.guild AND b.action = actions.id)
			FROM actions WHERE ` + fits,
		changes: []string{deleteImages, `DELETE FROM actions WHERE guild = ?1 AND id = ?2`},
	}
}

func dropReplies(fits string) sweep {
	return sweep{
		find:    `SELECT guild, id, ` + replySize + ` FROM actions WHERE reply <> '{}' AND ` + fits,
		changes: []string{`UPDATE actions SET reply = '{}', packed_reply = NULL WHERE guild = ?1 AND id = ?2`},
	}
}

func dropDocuments(fits string) sweep {
	return sweep{
		find:    `SELECT guild, rowid, coalesce(octet_length(body), 0) FROM documents WHERE ` + fits,
		changes: []string{`DELETE FROM documents WHERE guild = ?1 AND rowid = ?2`},
	}
}

func dropPostings(fits string) sweep {
	return sweep{
		find:    `SELECT guild, rowid, 0 FROM postings WHERE ` + fits,
		changes: []string{`DELETE FROM postings WHERE guild = ?1 AND rowid = ?2`},
	}
}
