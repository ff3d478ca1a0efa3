//go:build !unix

package storetest

import "os/exec"

func dropRoot(*exec.Cmd) {}

func handOver(string) error { return nil }
