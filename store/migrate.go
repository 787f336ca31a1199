package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
)

//go:embed migrations/*.sql
var migrations embed.FS

// migrate runs the numbered files that user_version has not yet counted.
func migrate(ctx context.Context, db *sql.DB) error {
	files, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	err = transact(ctx, db, nil, func(tx *sql.Tx) error {
		version, err := checkVersion(ctx, tx, len(files))
		for ; err == nil && version < len(files); version++ {
			err = apply(ctx, tx, files[version], version+1)
		}
		return err
	})
	if err != nil {
		return err
	}
	// The mode is kept in the file. Setting it last leaves a refused file untouched.
	_, err = db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
	return err
}

func checkVersion(ctx context.Context, tx *sql.Tx, known int) (int, error) {
	var version, tables int
	err := tx.QueryRowContext(ctx, `SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version`).Scan(&version, &tables)
	switch {
	case err != nil:
		return 0, err
	case version > known:
		return 0, fmt.Errorf("a newer Tablekeeper wrote it (schema %d, and this one knows %d); upgrade Tablekeeper", version, known)
	case version < 0 || version == 0 && tables > 0:
		return 0, errors.New("it belongs to another program; choose another file")
	}
	return version, nil
}

func apply(ctx context.Context, tx *sql.Tx, file string, version int) error {
	script, err := migrations.ReadFile(file)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, fmt.Sprintf("%s\nPRAGMA user_version = %d;", script, version)); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
}
