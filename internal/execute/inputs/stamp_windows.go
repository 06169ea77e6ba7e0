package inputs

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// basicInfo is Windows' FILE_BASIC_INFO.
type basicInfo struct {
	Created, Accessed, Written, Changed windows.Filetime
	Attributes, _                       uint32
}

func stampOf(file *os.File) (stamp, error) {
	info, err := file.Stat()
	if err != nil {
		return stamp{}, err
	}
	var basic basicInfo
	err = windows.GetFileInformationByHandleEx(windows.Handle(file.Fd()), windows.FileBasicInfo, (*byte)(unsafe.Pointer(&basic)), uint32(unsafe.Sizeof(basic)))
	return stamp{Size: info.Size(), Modified: info.ModTime().UnixNano(), Changed: basic.Changed.Nanoseconds()}, err
}
