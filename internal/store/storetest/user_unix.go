//go:build unix

package storetest

import (
	"os"
	"os/exec"
	"syscall"
)

// nobody runs the server for root, whom PostgreSQL refuses.
const nobody = 65534

func dropRoot(cmd *exec.Cmd) {
	if os.Geteuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
}

func handOver(folder string) error {
	if os.Geteuid() == 0 {
		return os.Chown(folder, nobody, nobody)
	}
	return nil
}
