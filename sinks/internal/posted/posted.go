// Package posted holds a sink's record of each incident in memory, and copies it to a Store.
package posted

import (
	"encoding/json"
	"fmt"
	"maps"
	"sync"

	"analyzer/sinks"
)

const version = 1

type stored[T any] struct {
	Version int `json:"version"`
	Record  T   `json:"record"`
}

// Records maps incident ids to records. It is safe for concurrent use, and reading never waits
// for the store.
type Records[T any] struct {
	writing sync.Mutex // orders the calls of store
	store   sinks.Store

	mu      sync.Mutex // guards records
	records map[string]T
}

// Open loads the records of store, which may be nil.
func Open[T any](store sinks.Store) (*Records[T], error) {
	r := &Records[T]{store: store, records: map[string]T{}}
	if store == nil {
		return r, nil
	}
	all, err := store.Load()
	if err != nil {
		return nil, fmt.Errorf("load stored records: %w", err)
	}
	for id, data := range all {
		var s stored[T]
		err := json.Unmarshal(data, &s)
		if s.Version > version {
			return nil, fmt.Errorf("the record of incident %q has format %d, from a later release; this one reads format %d", id, s.Version, version)
		}
		if err != nil || s.Version != version {
			return nil, fmt.Errorf("the stored record of incident %q is damaged", id)
		}
		r.records[id] = s.Record
	}
	return r, nil
}

// Get returns an incident's record.
func (r *Records[T]) Get(id string) (T, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	record, ok := r.records[id]
	return record, ok
}

// All returns a copy of the records.
func (r *Records[T]) All() map[string]T {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.records)
}

// Put sets an incident's record. Memory keeps it even if the store fails.
func (r *Records[T]) Put(id string, record T) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	r.mu.Lock()
	r.records[id] = record
	r.mu.Unlock()
	if r.store == nil {
		return nil
	}
	data, err := json.Marshal(stored[T]{version, record})
	if err == nil {
		err = r.store.Put(id, data)
	}
	if err != nil {
		return fmt.Errorf("store the record of incident %q: %w", id, err)
	}
	return nil
}

// Prune forgets the records that have expired. One that the store fails to delete stays for next time.
func (r *Records[T]) Prune(expired func(T) bool) {
	r.writing.Lock()
	defer r.writing.Unlock()
	for id, record := range r.All() {
		if expired(record) && (r.store == nil || r.store.Delete(id) == nil) {
			r.mu.Lock()
			delete(r.records, id)
			r.mu.Unlock()
		}
	}
}
