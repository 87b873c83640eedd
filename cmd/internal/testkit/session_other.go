//go:build !windows

package testkit

import "syscall"

// ownSession makes a command's standard input its controlling terminal.
func ownSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true, Setctty: true} }
