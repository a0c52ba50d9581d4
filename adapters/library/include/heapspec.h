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
    HEAPSPEC_FAILED = 4       /* Anything else. The case fails. */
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

/* ---- Optional: the level `weak` ---- */

/* Makes a weak root. */
heapspec_status heapspec_weaken(heapspec_handle object, heapspec_weak into);

/* Roots a weak root's target. If it is cleared, gives false and changes nothing. */
heapspec_status heapspec_upgrade(heapspec_weak weak, heapspec_handle into, bool *found);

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

/* ---- Optional: HotSpot's levels ----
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
