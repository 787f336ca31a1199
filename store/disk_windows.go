package store

import "golang.org/x/sys/windows"

// syncFolder does nothing, as Windows cannot sync a folder.
func syncFolder(string) error { return nil }

// copyOwner does nothing, as a file takes its folder's permissions on Windows.
func copyOwner(_, _ string) error { return nil }

func freeSpace(folder string) (uint64, error) {
	name, err := windows.UTF16PtrFromString(folder)
	if err != nil {
		return 0, err
	}
	var free uint64
	err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	return free, err
}
