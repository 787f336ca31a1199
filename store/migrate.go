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

// schema lists the scripts that build the database, in order.
func schema() (scripts []string) {
	files, _ := fs.Glob(migrations, "migrations/*.sql") // embedded files cannot fail to be read
	for _, file := range files {
		script, _ := migrations.ReadFile(file)
		scripts = append(scripts, string(script))
	}
	return scripts
}

// migrate runs the scripts that user_version has not yet counted.
func migrate(ctx context.Context, db *sql.DB, path string, scripts []string) error {
	version, err := checkVersion(ctx, db, len(scripts))
	if err != nil {
		return err
	}
	if version > 0 && version < len(scripts) {
		if err := copyTo(ctx, db, fmt.Sprintf("%s.schema-%d", path, version), path); err != nil {
			return err
		}
	}
	// This comes before the upgrade, so that if it fails the older program can still open the file.
	if err := allowShrinking(ctx, db); err != nil {
		return fmt.Errorf("rewriting it so that it can shrink: %w", err)
	}
	if version < len(scripts) {
		if err := upgrade(ctx, db, scripts); err != nil {
			return err
		}
	}
	// The mode is kept in the file. Setting it last leaves a refused file untouched.
	_, err = db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
	return err
}

// A queryer is a database, or a transaction on one.
type queryer interface {
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func checkVersion(ctx context.Context, db queryer, known int) (int, error) {
	var version, tables, ours int
	const query = `SELECT user_version, (SELECT count(*) FROM sqlite_schema),
		(SELECT count(*) FROM sqlite_schema WHERE name = 'before_images') FROM pragma_user_version`
	err := db.QueryRowContext(ctx, query).Scan(&version, &tables, &ours)
	switch {
	case err != nil:
		return 0, err
	case version > known:
		return 0, fmt.Errorf("a newer Tablekeeper wrote it (schema %d, and this one knows %d); upgrade Tablekeeper",
			version, known)
	case (version != 0 || tables > 0) && (version < 1 || ours == 0):
		return 0, errors.New("it belongs to another program; choose another file")
	}
	return version, nil
}

func upgrade(ctx context.Context, db *sql.DB, scripts []string) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()                                 //nolint:errcheck // does nothing after a commit
	version, err := checkVersion(ctx, tx, len(scripts)) // another process may have got there first
	for ; err == nil && version < len(scripts); version++ {
		_, err = tx.ExecContext(ctx, fmt.Sprintf("%s\nPRAGMA user_version = %d;", scripts[version], version+1))
	}
	if err != nil {
		return fmt.Errorf("migrating to schema %d: %w", version, err)
	}
	return tx.Commit()
}
