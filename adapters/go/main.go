// Go's heap behind the protocol: go build && heapspec run --strict --command ./adapter
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"log"
	"os"
)

// A request has one key, the operation.
type request map[string]*arguments

// The arguments of every operation. Each has only a few of them.
type arguments struct {
	Object, Into, Handle, Left, Right, Weak int
	Class, Length, Slot, Count, Finalizer   int
	Parked, Polling                         int
	Target                                  *int
	Slots                                   []int
	Values                                  []uint64
	Element                                 string
	Fields                                  []struct{ Kind string }
	Programs                                [][]request
	To, From                                json.RawMessage
}

// A reply is done, or a result with one key.
type reply any
type result map[string]any

const done = "done"

func main() {
	requests, out := json.NewDecoder(os.Stdin), bufio.NewWriter(os.Stdout)
	replies := json.NewEncoder(out)
	for {
		var next request
		err := requests.Decode(&next)
		if errors.Is(err, io.EOF) {
			return
		}
		check(err)
		check(replies.Encode(next.answer()))
		if next["flush"] != nil {
			check(out.Flush())
		}
	}
}

func (r request) answer() reply {
	for operation, it := range r {
		return answer(operation, it)
	}
	return result{"failed": "an empty request"}
}

// slot decodes To or From, which only some operations have as slots.
func slot(text json.RawMessage) (*object, int) {
	var it struct{ Object, Index int }
	check(json.Unmarshal(text, &it))
	return roots.get(it.Object), it.Index
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
