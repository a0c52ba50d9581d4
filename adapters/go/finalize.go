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
	finalizers []*finalizer
}

func setFinalizer(o *object, number int) {
	runtime.SetFinalizer(o, func(o *object) {
		due.Lock()
		defer due.Unlock()
		due.finalizers = append(due.finalizers, &finalizer{number, o})
	})
}

// takeDue roots the object of a finalizer that is due and gives its number, or else gives nil.
func takeDue(into int) *int {
	count := func(stage string) uint64 { return metric("/gc/finalizers/" + stage + ":finalizers").Uint64() }
	for count("executed") < count("queued") {
		runtime.Gosched()
	}
	due.Lock()
	defer due.Unlock()
	if len(due.finalizers) == 0 {
		return nil
	}
	first := *due.finalizers[0]
	due.finalizers[0] = nil // The slice's array would keep the object.
	due.finalizers = due.finalizers[1:]
	roots.set(into, first.object)
	number := first.number
	return &number
}
