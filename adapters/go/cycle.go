// Cycles. Go marks in the background, and a case's few objects take it only microseconds. So a cycle
// runs on one processor, which the marker gets in short turns: the case's stores fall between them.

package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

var cycle sync.WaitGroup

// restore puts back the settings that the cycle under way has changed.
var restore = func() {}

// beginCycle returns when marking has begun, which is after the cycle's first pause.
func beginCycle() {
	finishCycle()
	processors := runtime.GOMAXPROCS(1)
	percent := debug.SetGCPercent(-1) // This also waits for any marking that Go began unasked.
	restore = func() {
		runtime.GOMAXPROCS(processors)
		debug.SetGCPercent(percent)
	}
	before := pauses()
	cycle.Go(runtime.GC)
	for pauses() == before {
		runtime.Gosched()
	}
}

// advanceCycle offers the marker a turn.
func advanceCycle() {
	runtime.Gosched()
}

func finishCycle() {
	cycle.Wait()
	restore()
}

func pauses() (count uint64) {
	for _, n := range metric("/sched/pauses/total/gc:seconds").Float64Histogram().Counts {
		count += n
	}
	return count
}

func metric(name string) metrics.Value {
	samples := []metrics.Sample{{Name: name}}
	metrics.Read(samples)
	return samples[0].Value
}
