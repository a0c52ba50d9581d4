// The case's objects, as Go values.

package main

import "encoding/binary"

// A slot's index serves for both slices. An array leaves one of them empty.
type object struct {
	references []*object
	bits       []byte
}

// A class has the kind of its elements, or else its fields.
type class struct {
	element string
	fields  []struct{ Kind string }
}

var widths = map[string]int{
	"boolean": 1, "byte": 1, "char": 2, "short": 2, "int": 4, "float": 4, "long": 8, "double": 8,
}

func (c class) allocate(length int) *object {
	switch c.element {
	case "":
		return &object{make([]*object, len(c.fields)), make([]byte, 8*len(c.fields))}
	case "ref":
		return &object{references: make([]*object, length)}
	default:
		return &object{bits: make([]byte, length*widths[c.element])}
	}
}

// place gives a slot's bytes, of which a reference has none. Each field begins a word.
func (c class) place(o *object, index int) []byte {
	if c.element == "" {
		return o.bits[8*index:][:widths[c.fields[index].Kind]]
	}
	width := widths[c.element]
	return o.bits[width*index:][:width]
}

func (c class) read(o *object, index int) uint64 {
	var word [8]byte
	if copy(word[:], c.place(o, index)) == 0 && o.references[index] != nil {
		return 1
	}
	return binary.LittleEndian.Uint64(word[:])
}

func (c class) write(o *object, index int, bits uint64) {
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], bits)
	copy(c.place(o, index), word[:])
}

// store sets a reference slot. The compiler adds the barrier.
func (o *object) store(index int, target *object) {
	o.references[index] = target
}
