/* heapspec.h: a heap, as the heapspec conformance suite sees it.
 *
 * Define `heapspec_version` and the required functions in a shared library, then:
 *
 *     heapspec run --library ./libmyheap.so
 *
 * Leave out any optional function: a case that needs it is reported as unsupported.
 *
 * Each case runs in a new process. The calls come in this order: describe, start, define for each
 * class, settle if the case asks for it, the case's own operations, stop. They come from one
 * thread, unless the library claims the level `threads`.
 *
 * What an argument points to lasts until the call returns. Text that the library hands back must
 * last until the next call on that thread. All text is UTF-8.
 *
 * A later version of this header only adds optional functions, and members at the end of the
 * structs that are passed by pointer, so a library goes on working without being rebuilt.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0
 */

#ifndef HEAPSPEC_H
#define HEAPSPEC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define HEAPSPEC_VERSION 1

/* ---- Vocabulary ---- */

/* How an operation ended. */
typedef enum heapspec_status {
    HEAPSPEC_OK = 0,
    HEAPSPEC_EXHAUSTED = 1,   /* No room for the object. The heap is still usable. */
    HEAPSPEC_REFUSED = 2,     /* The heap declines to start with these flags, as a JVM would. */
    HEAPSPEC_UNSUPPORTED = 3, /* The heap cannot do this. The case neither passes nor fails. */
    HEAPSPEC_FAILED = 4,      /* Anything else. The case fails. */
    HEAPSPEC_METASPACE_EXHAUSTED = 5 /* No room for a class. The heap is still usable. */
} heapspec_status;

/* The type of a field or an element. A primitive's width is Java's; a reference's is the heap's. */
typedef enum heapspec_kind {
    HEAPSPEC_NO_KIND = 0,
    HEAPSPEC_BOOLEAN = 1,
    HEAPSPEC_BYTE = 2,
    HEAPSPEC_CHAR = 3,
    HEAPSPEC_SHORT = 4,
    HEAPSPEC_INT = 5,
    HEAPSPEC_FLOAT = 6,
    HEAPSPEC_LONG = 7,
    HEAPSPEC_DOUBLE = 8,
    HEAPSPEC_REF = 9
} heapspec_kind;

/* A kind of collection. */
typedef enum heapspec_gc { HEAPSPEC_FULL = 0, HEAPSPEC_YOUNG = 1 } heapspec_gc;

/* A root. The harness picks the numbers and keeps them small, so a growing array can hold the
 * roots. An operation that puts an object `into` a handle in use releases the former object
 * afterwards. */
typedef uint32_t heapspec_handle;

/* A weak root. These count from 0, apart from handles, and last as long as the heap. */
typedef uint32_t heapspec_weak;

/* A class's number. Classes count from 0 in the order of their definition. */
typedef uint32_t heapspec_class_id;

/* In place of a handle, null. In place of a class's number, no class. */
#define HEAPSPEC_NONE UINT32_MAX

/* A field or an element of an object. The harness never names one that the object lacks. */
typedef struct heapspec_slot {
    heapspec_handle object;
    heapspec_class_id class_id; /* The class that the object was allocated with. */
    uint32_t index;             /* The element's index, or the field's position in `fields`. */
} heapspec_slot;

typedef struct heapspec_field {
    const char *name;
    heapspec_kind kind;
} heapspec_field;

/* An instance class or an array class. */
typedef struct heapspec_class {
    heapspec_class_id id;
    const char *name;
    heapspec_kind element;        /* HEAPSPEC_NO_KIND unless it is an array class. */
    heapspec_class_id superclass; /* Defined earlier, or HEAPSPEC_NONE. */
    const heapspec_field *fields; /* In declaration order, inherited ones first. */
    size_t field_count;
    size_t inherited_count;
} heapspec_class;

/* A heap's name and claims. Each list is names with spaces between them, or NULL for none. */
typedef struct heapspec_description {
    const char *name;
    const char *levels;   /* Such as "graph reclaim weak". */
    const char *traits;   /* Such as "limit precise cycles". */
    const char *profiles; /* Such as "jdk8 jdk11". Only HotSpot's levels have them. */
} heapspec_description;

/* A range of addresses. */
typedef struct heapspec_extent {
    uint64_t start;
    uint64_t size;
} heapspec_extent;

/* How to start a heap. A portable case gives `limit` alone. Sizes are in bytes. */
typedef struct heapspec_setup {
    uint64_t limit; /* The most memory that objects may take (trait `limit`), or 0 if not given. */

    const char *profile;            /* The release to behave as, or NULL. */
    const char *const *flags;       /* The words after `java`, then NULL. */
    const char *const *environment; /* Such as "JAVA_TOOL_OPTIONS=-Xmx1g", then NULL. */

    uint64_t memory; /* The host's. */
    uint32_t cpus;
    uint32_t address_bits;
    uint64_t page_size;
    uint64_t large_page_size;        /* 0 if the host has none to give. */
    const heapspec_extent *occupied; /* What is taken before the heap is reserved. */
    size_t occupied_count;
    const uint32_t *failed_requests; /* The requests for address space that fail, from 1. */
    size_t failed_request_count;
} heapspec_setup;

/* ---- Required ---- */

/* Define this as HEAPSPEC_VERSION. */
extern const uint32_t heapspec_version;

/* Takes the user's `--adapter-arg` options, which end with NULL, and says what the heap claims. */
heapspec_status heapspec_describe(const char *const *options, heapspec_description *description);

/* Starts the heap. */
heapspec_status heapspec_start(const heapspec_setup *setup);

/* Makes a class known. */
heapspec_status heapspec_define(const heapspec_class *definition);

/* Allocates a zeroed object. `length` is 0 unless the class is an array class. */
heapspec_status heapspec_allocate(heapspec_handle into, heapspec_class_id class_id,
                                  uint32_t length);

/* Gives a primitive slot's bits, zero-extended. A reference slot gives 0 if and only if null. */
heapspec_status heapspec_read(heapspec_slot slot, uint64_t *bits);

/* Sets a primitive slot to the low bits of `bits`. */
heapspec_status heapspec_write(heapspec_slot slot, uint64_t bits);

/* Roots the target of a reference slot. If the slot is null, gives false and changes nothing. */
heapspec_status heapspec_load(heapspec_slot slot, heapspec_handle into, bool *found);

/* Sets a reference slot, with whatever barrier the heap needs. `target` may be HEAPSPEC_NONE. */
heapspec_status heapspec_store(heapspec_slot slot, heapspec_handle target);

/* Says whether two handles hold the same object. */
heapspec_status heapspec_same(heapspec_handle left, heapspec_handle right, bool *same);

/* Gives up a root. */
heapspec_status heapspec_release(heapspec_handle handle);

/* Collects, and returns when the collection is over. Only `generational` asks for a young one. */
heapspec_status heapspec_collect(heapspec_gc kind);

/* ---- Optional: any heap ---- */

/* Why this thread's last operation was refused, was unsupported or failed; or NULL. */
const char *heapspec_reason(void);

/* Ends a heap that started. With `--in-process`, the next case then starts in the same process. */
heapspec_status heapspec_stop(void);

/* Gives the object's identity hash (trait `hash`). */
heapspec_status heapspec_hash(heapspec_handle object, uint64_t *hash);

/* Gives the number of the case's objects that the heap still holds (trait `census`). */
heapspec_status heapspec_census(uint64_t *count);

/* Copies `count` elements between two arrays of references, or within one, as if all were read
 * before any is set (trait `copy`). */
heapspec_status heapspec_copy(heapspec_slot to, heapspec_slot from, uint32_t count);

/* Gives the bytes that the heap uses for objects, dead or alive (trait `footprint`). */
heapspec_status heapspec_footprint(uint64_t *bytes);

/* Gives a number that changes if and only if the object moves (trait `address`). */
heapspec_status heapspec_address(heapspec_handle object, uint64_t *address);

/* ---- Optional: the level `weak` ---- */

/* Makes a weak root. */
heapspec_status heapspec_weaken(heapspec_handle object, heapspec_weak into);

/* Roots a weak root's target. If it is cleared, gives false and changes nothing. */
heapspec_status heapspec_upgrade(heapspec_weak weak, heapspec_handle into, bool *found);

/* Allocates an array of weak slots, all null (trait `weak-slots`, as are the next two). */
heapspec_status heapspec_new_weak_array(heapspec_handle into, uint32_t length);

/* Sets a weak slot. `target` may be HEAPSPEC_NONE. */
heapspec_status heapspec_store_weak(heapspec_handle array, uint32_t index, heapspec_handle target);

/* Roots a weak slot's target. If it is null, gives false and changes nothing. */
heapspec_status heapspec_load_weak(heapspec_handle array, uint32_t index, heapspec_handle into,
                                   bool *found);

/* ---- Optional: the level `threads` ----
 *
 * All mutators share the classes, handles and weak roots. No thread changes a handle or a slot that
 * another is using. The thread that called `heapspec_start` is a mutator from then on. */

/* Makes the calling thread one more mutator. */
heapspec_status heapspec_attach(void);

/* Ends the calling thread's time as a mutator. The roots that it made remain. */
heapspec_status heapspec_detach(void);

/* Calls `wait(context)` in a safe region, so that other threads can collect meanwhile. */
heapspec_status heapspec_park(void (*wait)(void *context), void *context);

/* Stops here if another thread is waiting to collect. */
heapspec_status heapspec_poll(void);

/* ---- Optional: the level `incremental` ---- */

typedef enum {
    HEAPSPEC_STEP = 0,    /* A little further: the less, the more the suite can find. */
    HEAPSPEC_MARKED = 1,  /* Marking has found all that it can, and has yet to be made final. */
    HEAPSPEC_SWEEPING = 2 /* Marking is final, and the garbage has yet to be freed. */
} heapspec_point;

/* Starts a cycle, after ending any that is under way. */
heapspec_status heapspec_begin(void);

/* Takes the cycle as near to a point as the heap can, unless it is past that or over. A heap whose
 * cycles run only in the background leaves this out. */
heapspec_status heapspec_advance(heapspec_point to);

/* Returns when the cycle is over. */
heapspec_status heapspec_finish(void);

/* Sets one reference slot to what another holds, which no handle holds meanwhile. */
heapspec_status heapspec_assign(heapspec_slot to, heapspec_slot from);

/* Says whether a weak root is cleared, and keeps nothing alive (with the level `weak`). */
heapspec_status heapspec_cleared(heapspec_weak weak, bool *cleared);

/* ---- Optional: the level `finalize` ---- */

/* These count from 0, and none is used twice. */
typedef uint32_t heapspec_finalizer;

/* Gives a finalizer to an object that has none. */
heapspec_status heapspec_finalize(heapspec_handle object, heapspec_finalizer finalizer);

/* Takes one of the finalizers that the collections so far have made due, or gives HEAPSPEC_NONE.
 * With the trait `resurrection` it roots the object, and otherwise changes no handle. */
heapspec_status heapspec_due(heapspec_handle into, heapspec_finalizer *finalizer);

/* ---- Optional: the level `ephemeron` ---- */

/* Allocates an empty table of ephemerons: an object with no slots. */
heapspec_status heapspec_new_table(heapspec_handle into);

/* Sets a key's value in a table. HEAPSPEC_NONE removes the key. */
heapspec_status heapspec_associate(heapspec_handle table, heapspec_handle key,
                                   heapspec_handle value);

/* Roots a key's value. If it has none, gives false and changes nothing. */
heapspec_status heapspec_lookup(heapspec_handle table, heapspec_handle key, heapspec_handle into,
                                bool *found);

/* ---- Optional: the level `pinning`, which takes `heapspec_address` too ---- */

/* Keeps an object where it is. The handle stays as it is until it is unpinned. */
heapspec_status heapspec_pin(heapspec_handle object);

/* Ends the pin that was made through this handle. */
heapspec_status heapspec_unpin(heapspec_handle object);

/* ---- Optional: the level `unloading` ---- */

/* Allocates a class loader: an object with no slots. */
heapspec_status heapspec_new_loader(heapspec_handle into);

/* Has a loader define its own subclass of a class, which adds only a static reference, and roots its
 * mirror. Only the level `metaspace` asks for `metadata`, the least bytes that it must take. */
heapspec_status heapspec_load_class(heapspec_handle loader, heapspec_class_id class_id,
                                    uint64_t metadata, heapspec_handle into);

/* Roots the mirror of a loader's subclass of a class, and says whether it has one. */
heapspec_status heapspec_find_class(heapspec_handle loader, heapspec_class_id class_id,
                                    heapspec_handle into, bool *found);

/* Allocates a zeroed instance of a loaded class. Its slots are named by the class that this extends. */
heapspec_status heapspec_instantiate(heapspec_handle mirror, heapspec_handle into);

/* Roots the mirror of the loaded class of an instance. */
heapspec_status heapspec_class_of(heapspec_handle object, heapspec_handle into);

/* Roots the loader of a loaded class. */
heapspec_status heapspec_loader_of(heapspec_handle mirror, heapspec_handle into);

/* Sets the static reference of a loaded class. `target` may be HEAPSPEC_NONE. */
heapspec_status heapspec_set_static(heapspec_handle mirror, heapspec_handle target);

/* Roots its target. If it is null, gives false and changes nothing. */
heapspec_status heapspec_get_static(heapspec_handle mirror, heapspec_handle into, bool *found);

/* ---- Optional: the levels `references` and `metaspace` ---- */

typedef enum { HEAPSPEC_SOFT = 0, HEAPSPEC_WEAK = 1, HEAPSPEC_PHANTOM = 2 } heapspec_reference_kind;

/* Makes a reference object, with the heap's one queue. `heapspec_upgrade` is then its `get`, and
 * `heapspec_cleared` looks at it without using it. */
heapspec_status heapspec_refer(heapspec_handle object, heapspec_reference_kind kind,
                               heapspec_weak into);

/* Takes one of the reference objects that the collections so far have queued, or gives HEAPSPEC_NONE. */
heapspec_status heapspec_enqueued(heapspec_weak *reference);

/* Roots the interned string with this text: an object with no slots. */
heapspec_status heapspec_intern(const char *text, heapspec_handle into);

/* ---- Optional: HotSpot's other levels ----
 *
 * What a heap shows of itself is sparse and grows with the spec, so it comes back as JSON, in the
 * shapes that `heapspec schema reply` gives. Leave out any key that the heap cannot show. */

/* Gives an Observation, such as {"eden": {"used": 24}}. */
heapspec_status heapspec_observe(const char **json);

/* Gives a Layout, such as {"size": 24, "offsets": [12, 16]} (level `layout`). */
heapspec_status heapspec_measure(heapspec_class_id class_id, uint32_t length, const char **json);

/* Leaves exactly `resident` live bytes at the bottom of the old generation, the young one empty,
 * and all counters, statistics and the compaction phase as new (a collector's level). */
heapspec_status heapspec_settle(uint64_t resident);

/* Gives a Location, such as {"space": "from", "age": 1} (a collector's level). */
heapspec_status heapspec_locate(heapspec_handle object, const char **json);

/* Gives an array with a Collection for each since the last call. No case needs it. */
heapspec_status heapspec_history(const char **json);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
