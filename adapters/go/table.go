package main

import "sync"

// A table is an array that grows as it is set, and that goroutines can share.
type table[T any] struct {
	lock    sync.Mutex
	entries []T
}

func (t *table[T]) get(index int) T {
	t.lock.Lock()
	defer t.lock.Unlock()
	return t.entries[index]
}

func (t *table[T]) set(index int, entry T) {
	t.lock.Lock()
	defer t.lock.Unlock()
	if missing := index + 1 - len(t.entries); missing > 0 {
		t.entries = append(t.entries, make([]T, missing)...)
	}
	t.entries[index] = entry
}
