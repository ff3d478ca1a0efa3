// Command gen writes the assembly kernels. Each kernel is written once, against
// the machine interface; x86.go and arm64.go spell the instructions.
package main

import (
	_ "embed"
	"flag"
	"log"
	"os"
	"path/filepath"
	"strings"
)

//go:embed constants.go
var constants string

func main() {
	dir := flag.String("dir", ".", "the folder to write to")
	flag.Parse()
	shared := header + strings.Replace(constants, "package main", "package kernel", 1)
	if err := os.WriteFile(filepath.Join(*dir, "constants.go"), []byte(shared), 0o644); err != nil {
		log.Fatal(err)
	}
	for name, m := range map[string]machine{
		"avx2_amd64":    newAVX2(),
		"avx512_amd64":  newAVX512(),
		"dotprod_arm64": &arm64{},
	} {
		if err := generate(m, filepath.Join(*dir, name)); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

func generate(m machine, path string) error {
	b := &builder{machine: m}
	b.quantize()
	b.project("project", false)
	b.project("accumulate", true)
	b.normalize()
	b.gelu()
	b.attend()
	b.combine()
	assembly, err := m.assembly()
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+".s", assembly, 0o644); err != nil {
		return err
	}
	return os.WriteFile(path+".go", b.declarations(), 0o644)
}
