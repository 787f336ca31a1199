package store

// What is erased leaves no before-image, and cannot be undone.

// EraseCampaign removes a campaign's documents, journal and undo data.
func (t *Tx) EraseCampaign(campaign string) error {
	return t.execAll([]string{
		`DELETE FROM before_images WHERE guild = ?1 AND (campaign = ?2 OR action IN (SELECT id FROM actions WHERE guild = ?1 AND campaign = ?2))`,
		`DELETE FROM actions WHERE guild = ?1 AND campaign = ?2`,
		`DELETE FROM documents WHERE guild = ?1 AND campaign = ?2`,
		`DELETE FROM postings WHERE guild = ?1 AND campaign = ?2`,
	}, campaign)
}

// Erase removes a document with its past. The actions that changed it can no
// longer be undone.
func (t *Tx) Erase(key Key) error {
	if err := t.forfeitUndo(`campaign = ?2 AND kind = ?3 AND id = ?4`, key.Campaign, key.Kind, key.ID); err != nil {
		return err
	}
	return t.exec(`DELETE FROM documents WHERE `+isKey, key.Campaign, key.Kind, key.ID)
}

// EraseUser removes a user's actions, and the undo data and stored replies of
// others that hold any of the user's traces.
func (t *Tx) EraseUser(user string, traces ...string) error {
	if err := t.forfeitUndo(`id = ?2 OR action IN (SELECT id FROM actions WHERE guild = ?1 AND user = ?2)`, user); err != nil {
		return err
	}
	for _, trace := range traces {
		if err := t.forfeitUndo(`instr(body, ?2)`, trace); err != nil {
			return err
		}
		if err := t.exec(`UPDATE actions SET reply = '{}' WHERE guild = ?1 AND instr(reply, ?2)`, trace); err != nil {
			return err
		}
	}
	return t.execAll([]string{
		`UPDATE actions SET reply = '{}' WHERE guild = ?1 AND id IN (SELECT undone_by FROM actions WHERE guild = ?1 AND user = ?2)`,
		`DELETE FROM actions WHERE guild = ?1 AND user = ?2`,
		`DELETE FROM documents WHERE guild = ?1 AND id = ?2 AND body IS NULL`,
	}, user)
}

// forfeitUndo drops all the before-images of each action that has one that fits,
// as half an undo would be worse than none.
func (t *Tx) forfeitUndo(fits string, args ...any) error {
	actions := `(SELECT action FROM before_images WHERE guild = ?1 AND (` + fits + `))`
	return t.execAll([]string{
		`UPDATE actions SET undoable = 0 WHERE guild = ?1 AND id IN ` + actions,
		`DELETE FROM before_images WHERE guild = ?1 AND action IN ` + actions,
	}, args...)
}
