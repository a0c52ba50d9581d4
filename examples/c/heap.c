#include "heap.h"

#include <stdlib.h>
#include <string.h>

static char *space, *reserve;
static size_t capacity, used, count;
static object **roots;
static size_t root_count;

bool heap_start(size_t limit) {
    free(space);
    free(reserve);
    capacity = limit / 2;
    used = count = root_count = 0;
    space = malloc(capacity);
    reserve = malloc(capacity);
    return space && reserve;
}

static object *bump(size_t size) {
    used += size;
    count++;
    return (object *)(space + used - size);
}

object *heap_allocate(size_t references, size_t bytes) {
    size_t size = sizeof(object) + references * sizeof(object *) + (bytes + 7) / 8 * 8;
    if (size > capacity - used) heap_collect();
    if (size > capacity - used) return NULL;
    object *new = memset(bump(size), 0, size);
    new->reference_count = references;
    new->size = size;
    return new;
}

object **heap_root(size_t index) {
    if (index >= root_count) {
        if (!(roots = realloc(roots, 2 * (index + 1) * sizeof *roots))) abort();
        while (root_count < 2 * (index + 1)) roots[root_count++] = NULL;
    }
    return &roots[index];
}

static void forward(object **slot) {
    object *old = *slot;
    if (!old) return;
    if (!old->copy) old->copy = memcpy(bump(old->size), old, old->size);
    *slot = old->copy;
}

void heap_collect(void) {
    char *full = space;
    space = reserve;
    reserve = full;
    used = count = 0;
    for (size_t i = 0; i < root_count; i++) forward(&roots[i]);
    for (size_t scanned = 0; scanned < used;) {
        object *next = (object *)(space + scanned);
        for (size_t i = 0; i < next->reference_count; i++) forward(&next->references[i]);
        scanned += next->size;
    }
}

size_t heap_count(void) { return count; }
