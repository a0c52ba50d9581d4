/* A toy heap: two semispaces, and a collector that copies from one to the other. */

#ifndef HEAP_H
#define HEAP_H

#include <stdbool.h>
#include <stddef.h>

/* Some references, then some bytes that the collector ignores. */
typedef struct object {
    struct object *copy; /* Where the collection that is under way has put it. */
    size_t reference_count;
    size_t size;
    struct object *references[];
} object;

static inline unsigned char *object_data(object *self) {
    return (unsigned char *)(self->references + self->reference_count);
}

/* Starts a heap whose two spaces take `limit` bytes together. */
bool heap_start(size_t limit);

/* A zeroed object, or NULL if there is no room even after a collection. */
object *heap_allocate(size_t references, size_t bytes);

/* A root, which is NULL at first. The pointer lasts until a higher index is asked for. */
object **heap_root(size_t index);

void heap_collect(void);

/* How many objects the heap holds. */
size_t heap_count(void);

#endif
