package service

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/go-json-experiment/json"

	"sluice/internal/store"
)

// maxSpoolBytes keeps a long outage from filling the disk. Past it, reads are denied too.
const maxSpoolBytes = 1 << 30

// spool keeps records on the local disk while the store is away, one file each.
type spool struct {
	folder         string
	waiting, bytes atomic.Int64
}

func openSpool(folder string) (*spool, error) {
	return &spool{folder: folder}, os.MkdirAll(folder, 0o700)
}

// add returns once the record would survive a power cut.
func (s *spool) add(r store.Record) error {
	text := encode(r)
	if s.bytes.Load()+int64(len(text)) > maxSpoolBytes {
		return errors.New("the spool is full")
	}
	path := filepath.Join(s.folder, r.ID)
	file, err := os.OpenFile(path+".partial", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path+".json")
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	s.waiting.Add(1)
	s.bytes.Add(int64(len(text)))
	return s.syncFolder()
}

func (s *spool) syncFolder() error {
	if runtime.GOOS == "windows" { // it cannot sync a folder
		return nil
	}
	folder, err := os.Open(s.folder)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// emptyInto moves the records to the store. A crash in between only repeats the
// move. A file that cannot be read is set aside, so that it holds up no other.
func (s *spool) emptyInto(ctx context.Context, db *store.Store) error {
	entries, err := os.ReadDir(s.folder)
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !strings.HasSuffix(e.Name(), ".json") })
	s.waiting.Store(int64(len(entries)))
	for _, entry := range entries {
		path := filepath.Join(s.folder, entry.Name())
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		var r store.Record
		if err := json.Unmarshal(text, &r); err != nil {
			return errors.Join(fmt.Errorf("%s is damaged: %w", path, err), os.Rename(path, path+".damaged"))
		}
		if err := db.Write(ctx, r.SessionID, func(tx *store.Tx) error { return tx.AuditLate(r) }); err != nil {
			return err
		}
		if err := os.Remove(path); err != nil {
			return err
		}
		s.waiting.Add(-1)
	}
	s.bytes.Store(0)
	return nil
}
