/* The adapter for the toy heap:
 *
 *     cc -shared -fPIC -O2 -I ../../adapters/library/include adapter.c heap.c -o libtoy.so
 *     heapspec run --strict --library libtoy.so
 *
 * Field i of an instance is reference i or data word i. An array has only one of the two. */

#include <stdlib.h>
#include <string.h>

#include "heap.h"
#include "heapspec.h"

const uint32_t heapspec_version = HEAPSPEC_VERSION;

static const size_t WIDTH[] = {
    [HEAPSPEC_BOOLEAN] = 1, [HEAPSPEC_BYTE] = 1,  [HEAPSPEC_CHAR] = 2, [HEAPSPEC_SHORT] = 2,
    [HEAPSPEC_INT] = 4,     [HEAPSPEC_FLOAT] = 4, [HEAPSPEC_LONG] = 8, [HEAPSPEC_DOUBLE] = 8,
    [HEAPSPEC_REF] = 0,
};

static struct shape {
    heapspec_kind element, *fields;
    size_t field_count;
} *shapes;

static heapspec_kind kind(heapspec_slot slot) {
    struct shape shape = shapes[slot.class_id];
    return shape.element ? shape.element : shape.fields[slot.index];
}

static unsigned char *data(heapspec_slot slot) {
    size_t stride = shapes[slot.class_id].element ? WIDTH[kind(slot)] : 8;
    return object_data(*heap_root(slot.object)) + slot.index * stride;
}

static object **reference(heapspec_slot slot) {
    return &(*heap_root(slot.object))->references[slot.index];
}

heapspec_status heapspec_describe(const char *const *options, heapspec_description *description) {
    (void)options;
    description->name = "toy semispace";
    description->levels = "graph reclaim moving";
    description->traits = "limit precise cycles census";
    return HEAPSPEC_OK;
}

heapspec_status heapspec_start(const heapspec_setup *setup) {
    return heap_start(setup->limit) ? HEAPSPEC_OK : HEAPSPEC_FAILED;
}

heapspec_status heapspec_define(const heapspec_class *definition) {
    size_t count = definition->field_count;
    heapspec_kind *fields = calloc(count + 1, sizeof *fields);
    shapes = realloc(shapes, (definition->id + 1) * sizeof *shapes);
    if (!fields || !shapes) abort();
    for (size_t i = 0; i < count; i++) fields[i] = definition->fields[i].kind;
    shapes[definition->id] = (struct shape){definition->element, fields, count};
    return HEAPSPEC_OK;
}

heapspec_status heapspec_allocate(heapspec_handle into, heapspec_class_id id, uint32_t length) {
    struct shape shape = shapes[id];
    object *new = shape.element == HEAPSPEC_REF ? heap_allocate(length, 0)
                  : shape.element ? heap_allocate(0, length * WIDTH[shape.element])
                                  : heap_allocate(shape.field_count, shape.field_count * 8);
    if (!new) return HEAPSPEC_EXHAUSTED;
    *heap_root(into) = new;
    return HEAPSPEC_OK;
}

heapspec_status heapspec_read(heapspec_slot slot, uint64_t *bits) {
    *bits = kind(slot) == HEAPSPEC_REF && *reference(slot);
    if (kind(slot) != HEAPSPEC_REF) memcpy(bits, data(slot), WIDTH[kind(slot)]); /* Little-endian. */
    return HEAPSPEC_OK;
}

heapspec_status heapspec_write(heapspec_slot slot, uint64_t bits) {
    memcpy(data(slot), &bits, WIDTH[kind(slot)]);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_load(heapspec_slot slot, heapspec_handle into, bool *found) {
    object *target = *reference(slot);
    if ((*found = target != NULL)) *heap_root(into) = target;
    return HEAPSPEC_OK;
}

heapspec_status heapspec_store(heapspec_slot slot, heapspec_handle target) {
    *reference(slot) = target == HEAPSPEC_NONE ? NULL : *heap_root(target);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_same(heapspec_handle left, heapspec_handle right, bool *same) {
    *same = *heap_root(left) == *heap_root(right);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_release(heapspec_handle handle) {
    *heap_root(handle) = NULL;
    return HEAPSPEC_OK;
}

heapspec_status heapspec_collect(heapspec_gc gc) {
    (void)gc;
    heap_collect();
    return HEAPSPEC_OK;
}

heapspec_status heapspec_census(uint64_t *count) {
    *count = heap_count();
    return HEAPSPEC_OK;
}
