/* The Boehm-Demers-Weiser collector behind heapspec.h. It is conservative, so it does not claim the
 * trait `precise`, and it never moves an object, so an address serves as a hash and a pin does
 * nothing. */

#define GC_THREADS
#include <gc/gc.h>
#include <gc/gc_mark.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "heapspec.h"

/* The tag tells a case's objects from anything else that the census meets. It is odd and far from
 * any address. Each field takes a word, and each element its own width. */
static const uint64_t TAG = 0xfeedfacecafebeef;
typedef struct {
    uint64_t tag;
    unsigned char slots[];
} object;

typedef struct {
    heapspec_kind element;
    size_t field_count;
    heapspec_kind *fields;
    bool has_references;
} class_info;

static class_info *classes;

/* Roots lie in blocks that never move, since the collector holds the address of each weak one, and
 * other threads read the table while it grows. */
enum { BLOCK = 1 << 12, BLOCKS = 1 << 12 };
typedef void **root_table[BLOCKS];
static root_table strong, weak, due;
static pthread_mutex_t growing = PTHREAD_MUTEX_INITIALIZER;

static void **root(root_table table, uint32_t index) {
    if (index / BLOCK >= BLOCKS) abort();
    void ***block = &table[index / BLOCK];
    pthread_mutex_lock(&growing);
    if (!*block) {
        if (!(*block = calloc(BLOCK, sizeof(void *)))) abort();
        if (table != weak) GC_add_roots(*block, *block + BLOCK);
    }
    pthread_mutex_unlock(&growing);
    return &(*block)[index % BLOCK];
}

/* Roots the object, if there is one. */
static bool hold(void *target, heapspec_handle into) {
    if (target) *root(strong, into) = target;
    return target != NULL;
}

static size_t width(heapspec_kind kind) {
    switch (kind) {
    case HEAPSPEC_BOOLEAN: case HEAPSPEC_BYTE: return 1;
    case HEAPSPEC_CHAR: case HEAPSPEC_SHORT: return 2;
    case HEAPSPEC_INT: case HEAPSPEC_FLOAT: return 4;
    default: return 8;
    }
}

static size_t slot_width(heapspec_slot slot) {
    const class_info *info = &classes[slot.class_id];
    return width(info->element ? info->element : info->fields[slot.index]);
}

static void *place(heapspec_slot slot) {
    object *holder = *root(strong, slot.object);
    return holder->slots + slot.index * width(classes[slot.class_id].element);
}

const uint32_t heapspec_version = HEAPSPEC_VERSION;

heapspec_status heapspec_describe(const char *const *options, heapspec_description *description) {
    (void)options;
    description->name = "Boehm";
    description->levels = "graph reclaim weak threads finalize pinning";
    description->traits = "hash limit cycles census footprint address weak-slots resurrection "
                          "unordered weak-first pin-any pin-through";
    return HEAPSPEC_OK;
}

heapspec_status heapspec_start(const heapspec_setup *setup) {
    GC_INIT();
    GC_allow_register_threads();
    GC_set_finalize_on_demand(1);
    GC_set_java_finalization(1); /* What unordered finalizers need, to find their objects intact. */
    GC_set_max_heap_size(setup->limit);
    GC_set_max_retries(1); /* By default a heap at its limit gives up without a last collection. */
    return HEAPSPEC_OK;
}

heapspec_status heapspec_define(const heapspec_class *definition) {
    size_t count = definition->field_count;
    class_info info = {definition->element, count, calloc(count + 1, sizeof(heapspec_kind)),
                       definition->element == HEAPSPEC_REF};
    classes = realloc(classes, (definition->id + 1) * sizeof *classes);
    if (!classes || !info.fields) return HEAPSPEC_FAILED;
    for (size_t i = 0; i < count; i++) {
        info.fields[i] = definition->fields[i].kind;
        info.has_references |= info.fields[i] == HEAPSPEC_REF;
    }
    classes[definition->id] = info;
    return HEAPSPEC_OK;
}

static heapspec_status allocate(heapspec_handle into, size_t slot_bytes, bool is_scanned) {
    size_t size = sizeof(object) + slot_bytes;
    object *new = is_scanned ? GC_MALLOC(size) : GC_MALLOC_ATOMIC(size);
    if (!new) return HEAPSPEC_EXHAUSTED;
    if (!is_scanned) memset(new, 0, size); /* Only GC_MALLOC promises zeros. */
    new->tag = TAG;
    hold(new, into);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_allocate(heapspec_handle into, heapspec_class_id class_id,
                                  uint32_t length) {
    const class_info *info = &classes[class_id];
    size_t slots = info->field_count + length;
    return allocate(into, slots * width(info->element), info->has_references);
}

heapspec_status heapspec_read(heapspec_slot slot, uint64_t *bits) {
    *bits = 0;
    memcpy(bits, place(slot), slot_width(slot));
    return HEAPSPEC_OK;
}

heapspec_status heapspec_write(heapspec_slot slot, uint64_t bits) {
    memcpy(place(slot), &bits, slot_width(slot));
    return HEAPSPEC_OK;
}

heapspec_status heapspec_load(heapspec_slot slot, heapspec_handle into, bool *found) {
    *found = hold(*(void **)place(slot), into);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_store(heapspec_slot slot, heapspec_handle target) {
    *(void **)place(slot) = target == HEAPSPEC_NONE ? NULL : *root(strong, target);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_same(heapspec_handle left, heapspec_handle right, bool *same) {
    *same = *root(strong, left) == *root(strong, right);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_release(heapspec_handle handle) {
    *root(strong, handle) = NULL;
    return HEAPSPEC_OK;
}

heapspec_status heapspec_collect(heapspec_gc kind) {
    (void)kind;
    GC_gcollect();
    return HEAPSPEC_OK;
}

heapspec_status heapspec_address(heapspec_handle handle, uint64_t *address) {
    *address = GC_HIDE_POINTER(*root(strong, handle));
    return HEAPSPEC_OK;
}

heapspec_status heapspec_hash(heapspec_handle handle, uint64_t *hash) {
    return heapspec_address(handle, hash);
}

heapspec_status heapspec_pin(heapspec_handle handle) { return (void)handle, HEAPSPEC_OK; }

heapspec_status heapspec_unpin(heapspec_handle handle) { return (void)handle, HEAPSPEC_OK; }

heapspec_status heapspec_footprint(uint64_t *bytes) {
    *bytes = GC_get_memory_use();
    return HEAPSPEC_OK;
}

static void count_object(void *start, size_t size, void *count) {
    (void)size;
    *(uint64_t *)count += ((object *)start)->tag == TAG;
}

static void *count_marked(void *count) {
    GC_enumerate_reachable_objects_inner(count_object, count);
    return NULL;
}

heapspec_status heapspec_census(uint64_t *count) {
    *count = 0;
    GC_call_with_alloc_lock(count_marked, count);
    return HEAPSPEC_OK;
}

/* Weak roots and weak slots are both disappearing links, in memory that is not scanned. */
static heapspec_status set_link(void **link, heapspec_handle target) {
    GC_unregister_disappearing_link(link);
    *link = target == HEAPSPEC_NONE ? NULL : *root(strong, target);
    int outcome = *link ? GC_general_register_disappearing_link(link, *link) : GC_SUCCESS;
    return outcome == GC_SUCCESS ? HEAPSPEC_OK : HEAPSPEC_FAILED;
}

heapspec_status heapspec_weaken(heapspec_handle handle, heapspec_weak into) {
    return set_link(root(weak, into), handle);
}

/* Under the collector's lock, so that no collection clears the link as it is read. */
static void *follow(void *link) { return *(void **)link; }

heapspec_status heapspec_upgrade(heapspec_weak index, heapspec_handle into, bool *found) {
    *found = hold(GC_call_with_alloc_lock(follow, root(weak, index)), into);
    return HEAPSPEC_OK;
}

static void **weak_slot(heapspec_handle array, uint32_t index) {
    return (void **)((object *)*root(strong, array))->slots + index;
}

heapspec_status heapspec_new_weak_array(heapspec_handle into, uint32_t length) {
    return allocate(into, length * sizeof(void *), false);
}

heapspec_status heapspec_store_weak(heapspec_handle array, uint32_t index, heapspec_handle target) {
    return set_link(weak_slot(array, index), target);
}

heapspec_status heapspec_load_weak(heapspec_handle array, uint32_t index, heapspec_handle into,
                                   bool *found) {
    *found = hold(GC_call_with_alloc_lock(follow, weak_slot(array, index)), into);
    return HEAPSPEC_OK;
}

/* The table `due` is a stack, in which each object lies under its finalizer's number. */
static uint32_t due_count;

static void become_due(void *target, void *number) {
    *root(due, due_count++) = target;
    *root(due, due_count++) = number;
}

static void *pop_due(void) {
    void **top = root(due, --due_count), *value = *top;
    *top = NULL;
    return value;
}

heapspec_status heapspec_finalize(heapspec_handle handle, heapspec_finalizer finalizer) {
    void *number = (void *)(uintptr_t)finalizer;
    GC_REGISTER_FINALIZER_NO_ORDER(*root(strong, handle), become_due, number, NULL, NULL);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_due(heapspec_handle into, heapspec_finalizer *finalizer) {
    GC_invoke_finalizers();
    *finalizer = due_count ? (uintptr_t)pop_due() : HEAPSPEC_NONE;
    if (*finalizer != HEAPSPEC_NONE) hold(pop_due(), into);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_attach(void) {
    struct GC_stack_base base;
    bool known = GC_get_stack_base(&base) == GC_SUCCESS;
    return known && GC_register_my_thread(&base) == GC_SUCCESS ? HEAPSPEC_OK : HEAPSPEC_FAILED;
}

heapspec_status heapspec_detach(void) {
    return GC_unregister_my_thread() == GC_SUCCESS ? HEAPSPEC_OK : HEAPSPEC_FAILED;
}

typedef struct {
    void (*wait)(void *context);
    void *context;
} waiter;

static void *await(void *data) {
    const waiter *parked = data;
    parked->wait(parked->context);
    return NULL;
}

heapspec_status heapspec_park(void (*wait)(void *context), void *context) {
    GC_do_blocking(await, &(waiter){wait, context});
    return HEAPSPEC_OK;
}

/* The collector stops threads with a signal. */
heapspec_status heapspec_poll(void) { return HEAPSPEC_OK; }
