// Finalizers, which Go runs on a goroutine of its own.

package main

import (
	"runtime"
	"sync"
)

type finalizer struct {
	number int
	object *object
}

var due struct {
	sync.Mutex
	finalizers []finalizer
}

func setFinalizer(o *object, number int) {
	runtime.SetFinalizer(o, func(o *object) {
		due.Lock()
		defer due.Unlock()
		due.finalizers = append(due.finalizers, finalizer{number, o})
	})
}

// takeDue roots the object of a finalizer that is due and gives its number, or else gives nil.
func takeDue(into int) *int {
	for finalizers("executed") < finalizers("queued") {
		runtime.Gosched()
	}
	due.Lock()
	defer due.Unlock()
	if len(due.finalizers) == 0 {
		return nil
	}
	number, first := due.finalizers[0].number, due.finalizers[0].object
	due.finalizers[0].object = nil // The slice's array would keep it.
	due.finalizers = due.finalizers[1:]
	roots.set(into, first)
	return &number
}

func finalizers(stage string) uint64 {
	return metric("/gc/finalizers/" + stage + ":finalizers").Uint64()
}
