package testkit

import "syscall"

func ownSession() *syscall.SysProcAttr { return nil }
