// What each request does.

package main

import (
	"runtime"
	"unsafe"
	"weak"
)

var (
	classes   []class
	roots     table[*object]
	weakRoots table[weak.Pointer[object]]
	pins      table[*runtime.Pinner]
)

func answer(operation string, it *arguments) reply {
	switch operation {
	case "describe":
		return describe()
	case "start", "flush":
	case "define":
		classes = append(classes, class{it.Element, it.Fields})
	case "allocate":
		roots.set(it.Into, classes[it.Class].allocate(it.Length))
	case "read":
		values := make([]uint64, len(it.Slots))
		for i, index := range it.Slots {
			values[i] = classes[it.Class].read(roots.get(it.Object), index)
		}
		return result{"values": values}
	case "write":
		for i, index := range it.Slots {
			classes[it.Class].write(roots.get(it.Object), index, it.Values[i])
		}
	case "load":
		return hold(roots.get(it.Object).references[it.Slot], it.Into)
	case "store":
		var target *object
		if it.Target != nil {
			target = roots.get(*it.Target)
		}
		roots.get(it.Object).store(it.Slot, target)
	case "assign":
		to, index := slot(it.To)
		from, source := slot(it.From)
		to.store(index, from.references[source])
	case "copy":
		to, index := slot(it.To)
		from, source := slot(it.From)
		copy(to.references[index:], from.references[source:source+it.Count])
	case "same":
		return result{"answer": roots.get(it.Left) == roots.get(it.Right)}
	case "release":
		roots.set(it.Handle, nil)
	case "collect":
		runtime.GC()
	case "hash", "address": // Go never moves an object of its heap.
		return result{"number": uintptr(unsafe.Pointer(roots.get(it.Object)))}
	case "footprint":
		return result{"number": metric("/memory/classes/heap/objects:bytes").Uint64()}
	case "weaken":
		weakRoots.set(it.Into, weak.Make(roots.get(it.Object)))
	case "upgrade":
		return hold(weakRoots.get(it.Weak).Value(), it.Into)
	case "threads":
		return result{"threads": runThreads(it)}
	case "begin":
		beginCycle()
	case "advance":
		advanceCycle()
	case "finish":
		finishCycle()
	case "cleared": // Looking at a weak pointer marks its target, so the cycle must end first.
		finishCycle()
		return result{"answer": weakRoots.get(it.Weak).Value() == nil}
	case "finalize":
		setFinalizer(roots.get(it.Object), it.Finalizer)
	case "due":
		return result{"next": takeDue(it.Into)}
	case "pin":
		pins.set(it.Object, new(runtime.Pinner))
		pins.get(it.Object).Pin(roots.get(it.Object))
	case "unpin":
		pins.get(it.Object).Unpin()
	default:
		return result{"unsupported": "no " + operation + " here"}
	}
	return done
}

func describe() reply {
	return result{"description": result{
		"protocol": 1,
		"name":     "Go",
		"version":  runtime.Version(),
		"levels": []string{
			"graph", "reclaim", "weak", "threads", "incremental", "finalize", "pinning",
		},
		"traits": []string{
			"hash", "precise", "cycles", "copy", "footprint", "address", "resurrection",
			"pin-any", "pin-through",
		},
	}}
}

// hold roots the object, if there is one.
func hold(target *object, into int) reply {
	if target != nil {
		roots.set(into, target)
	}
	return result{"answer": target != nil}
}
