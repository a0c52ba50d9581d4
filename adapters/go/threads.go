// The request "threads": each mutator is a goroutine.

package main

import (
	"runtime"
	"sync"
	"sync/atomic"
)

func runThreads(it *arguments) [][]reply {
	var running, standing sync.WaitGroup
	var isOver atomic.Bool
	replies := make([][]reply, len(it.Programs))
	for i, program := range it.Programs {
		replies[i] = []reply{}
		running.Go(func() {
			for _, next := range program {
				replies[i] = append(replies[i], next.answer())
			}
		})
	}
	for range it.Parked {
		standing.Go(running.Wait)
	}
	for range it.Polling {
		standing.Go(func() {
			for !isOver.Load() {
				runtime.Gosched()
			}
		})
	}
	running.Wait()
	isOver.Store(true)
	standing.Wait()
	return replies
}
