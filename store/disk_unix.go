//go:build unix

package store

import (
	"errors"
	"os"
	"syscall"
)

func syncFolder(folder string) error {
	file, err := os.Open(folder) //nolint:gosec // the operator's own folder
	if err != nil {
		return err
	}
	err = file.Sync()
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil // Some network disks cannot, and a backup there is still better than none.
	}
	return errors.Join(err, file.Close())
}

// copyOwner gives one file to the owner of another. Only root can, or needs to.
func copyOwner(from, to string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	var owner syscall.Stat_t
	if err := syscall.Stat(from, &owner); err != nil {
		return err
	}
	err := os.Lchown(to, int(owner.Uid), int(owner.Gid))
	if errors.Is(err, syscall.EPERM) || errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil // A container or a network disk may deny that even to root.
	}
	return err
}

func freeSpace(folder string) (uint64, error) {
	var disk syscall.Statfs_t
	if err := syscall.Statfs(folder, &disk); err != nil {
		return 0, err
	}
	return disk.Bavail * uint64(disk.Bsize), nil //nolint:gosec // A block's size is positive.
}
