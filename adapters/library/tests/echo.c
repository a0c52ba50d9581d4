/* Not a heap: each function tells what it was given, so that tests see both sides of the header. */

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "heapspec.h"

static _Thread_local char text[512];
static _Thread_local int attached;
static int detached, stopped;

#define SAY(...) snprintf(text + strlen(text), sizeof text - strlen(text), __VA_ARGS__)
#define ECHO(...) (text[0] = 0, SAY(__VA_ARGS__), HEAPSPEC_FAILED)
#define SLOT(slot) slot.object, slot.class_id, slot.index

static const char *const KINDS[] = {
    [HEAPSPEC_NO_KIND] = "none", [HEAPSPEC_BOOLEAN] = "boolean", [HEAPSPEC_BYTE] = "byte",
    [HEAPSPEC_CHAR] = "char",    [HEAPSPEC_SHORT] = "short",     [HEAPSPEC_INT] = "int",
    [HEAPSPEC_FLOAT] = "float",  [HEAPSPEC_LONG] = "long",       [HEAPSPEC_DOUBLE] = "double",
    [HEAPSPEC_REF] = "ref",
};

#ifndef VERSION
#define VERSION HEAPSPEC_VERSION
#endif
const uint32_t heapspec_version = VERSION;

heapspec_status heapspec_describe(const char *const *options, heapspec_description *description) {
    *description = (heapspec_description){"echo", options[0], " hash  limit", NULL};
    if (options[0]) description->profiles = options[1];
    return HEAPSPEC_OK;
}

heapspec_status heapspec_start(const heapspec_setup *s) {
    if (!s->profile) return HEAPSPEC_OK;
    (void)ECHO("%" PRIu64 " %s", s->limit, s->profile);
    for (const char *const *flag = s->flags; *flag; flag++) SAY(" %s", *flag);
    for (const char *const *variable = s->environment; *variable; variable++) SAY(" %s", *variable);
    SAY(", host %" PRIu64 " %u %u", s->memory, s->cpus, s->address_bits);
    SAY(" %" PRIu64 " %" PRIu64, s->page_size, s->large_page_size);
    for (size_t i = 0; i < s->occupied_count; i++)
        SAY(" %" PRIu64 "+%" PRIu64, s->occupied[i].start, s->occupied[i].size);
    for (size_t i = 0; i < s->failed_request_count; i++) SAY(" #%u", s->failed_requests[i]);
    return HEAPSPEC_REFUSED;
}

heapspec_status heapspec_define(const heapspec_class *c) {
    (void)ECHO("%u %s of %s", c->id, c->name, KINDS[c->element]);
    if (c->superclass != HEAPSPEC_NONE) SAY(", %zu from %u:", c->inherited_count, c->superclass);
    for (size_t i = 0; i < c->field_count; i++)
        SAY(" %s=%s", c->fields[i].name, KINDS[c->fields[i].kind]);
    return HEAPSPEC_FAILED;
}

heapspec_status heapspec_allocate(heapspec_handle into, heapspec_class_id id, uint32_t length) {
    (void)ECHO("%u %u", into, id);
    return (heapspec_status)length;
}

heapspec_status heapspec_read(heapspec_slot slot, uint64_t *bits) {
    *bits = (uint64_t)slot.object << 56 | slot.class_id << 8 | slot.index;
    return HEAPSPEC_OK;
}

heapspec_status heapspec_write(heapspec_slot slot, uint64_t bits) {
    return ECHO("%u %u %u %" PRIx64, SLOT(slot), bits);
}

heapspec_status heapspec_load(heapspec_slot slot, heapspec_handle into, bool *found) {
    *found = slot.index == into;
    return HEAPSPEC_OK;
}

heapspec_status heapspec_store(heapspec_slot slot, heapspec_handle target) {
    return target == HEAPSPEC_NONE ? ECHO("null") : ECHO("%u %u %u %u", SLOT(slot), target);
}

heapspec_status heapspec_same(heapspec_handle left, heapspec_handle right, bool *same) {
    *same = left < right;
    return HEAPSPEC_OK;
}

#ifndef INCOMPLETE
heapspec_status heapspec_release(heapspec_handle handle) { return ECHO("%u", handle); }

heapspec_status heapspec_collect(heapspec_gc kind) {
    return ECHO(kind == HEAPSPEC_YOUNG ? "young" : "full");
}
#endif

#ifndef MINIMAL
const char *heapspec_reason(void) { return text; }

heapspec_status heapspec_stop(void) { return stopped++, HEAPSPEC_OK; }

heapspec_status heapspec_attach(void) { return attached++, HEAPSPEC_OK; }

heapspec_status heapspec_detach(void) { return detached += attached, HEAPSPEC_OK; }

heapspec_status heapspec_poll(void) {
    return ECHO("attached %d, detached %d, stopped %d", attached, detached, stopped);
}

heapspec_status heapspec_park(void (*wait)(void *context), void *context) {
    wait(context);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_begin(void) { return ECHO("begin"); }

heapspec_status heapspec_advance(heapspec_point to) {
    return ECHO("%s", (const char *[]){[HEAPSPEC_STEP] = "step", [HEAPSPEC_MARKED] = "marked",
                                       [HEAPSPEC_SWEEPING] = "sweeping"}[to]);
}

heapspec_status heapspec_finish(void) { return ECHO("finish"); }

heapspec_status heapspec_assign(heapspec_slot to, heapspec_slot from) {
    return ECHO("%u %u %u from %u %u %u", SLOT(to), SLOT(from));
}

heapspec_status heapspec_copy(heapspec_slot to, heapspec_slot from, uint32_t count) {
    return ECHO("%u %u %u from %u %u %u, %u", SLOT(to), SLOT(from), count);
}

heapspec_status heapspec_cleared(heapspec_weak weak, bool *cleared) {
    return *cleared = weak == 1, HEAPSPEC_OK;
}

heapspec_status heapspec_footprint(uint64_t *bytes) { return *bytes = UINT64_MAX, HEAPSPEC_OK; }

heapspec_status heapspec_address(heapspec_handle object, uint64_t *address) {
    return *address = (uint64_t)object << 40, HEAPSPEC_OK;
}

heapspec_status heapspec_pin(heapspec_handle object) { return ECHO("pin %u", object); }

heapspec_status heapspec_unpin(heapspec_handle object) { return ECHO("unpin %u", object); }

heapspec_status heapspec_finalize(heapspec_handle object, heapspec_finalizer finalizer) {
    return ECHO("finalize %u %u", object, finalizer);
}

/* Handle 0 gives HEAPSPEC_NONE. */
heapspec_status heapspec_due(heapspec_handle into, heapspec_finalizer *finalizer) {
    return *finalizer = into - 1, HEAPSPEC_OK;
}

heapspec_status heapspec_new_table(heapspec_handle into) { return ECHO("table %u", into); }

heapspec_status heapspec_associate(heapspec_handle table, heapspec_handle key,
                                   heapspec_handle value) {
    return ECHO("associate %u %u %d", table, key, (int)value);
}

heapspec_status heapspec_lookup(heapspec_handle table, heapspec_handle key, heapspec_handle into,
                                bool *found) {
    return *found = table < key && key < into, HEAPSPEC_OK;
}

heapspec_status heapspec_new_weak_array(heapspec_handle into, uint32_t length) {
    return ECHO("weak array %u %u", into, length);
}

heapspec_status heapspec_store_weak(heapspec_handle array, uint32_t index, heapspec_handle target) {
    return ECHO("weak slot %u %u %d", array, index, (int)target);
}

heapspec_status heapspec_load_weak(heapspec_handle array, uint32_t index, heapspec_handle into,
                                   bool *found) {
    return *found = array > index && index > into, HEAPSPEC_OK;
}

heapspec_status heapspec_new_loader(heapspec_handle into) { return ECHO("loader %u", into); }

heapspec_status heapspec_load_class(heapspec_handle loader, heapspec_class_id id, uint64_t metadata,
                                    heapspec_handle into) {
    return ECHO("load %u %u %" PRIu64 " %u", loader, id, metadata, into);
}

heapspec_status heapspec_find_class(heapspec_handle loader, heapspec_class_id id,
                                    heapspec_handle into, bool *found) {
    return *found = loader < id && id < into, HEAPSPEC_OK;
}

heapspec_status heapspec_instantiate(heapspec_handle mirror, heapspec_handle into) {
    return ECHO("instance %u %u", mirror, into);
}

heapspec_status heapspec_class_of(heapspec_handle object, heapspec_handle into) {
    return ECHO("class of %u %u", object, into);
}

heapspec_status heapspec_loader_of(heapspec_handle mirror, heapspec_handle into) {
    return ECHO("loader of %u %u", mirror, into);
}

heapspec_status heapspec_set_static(heapspec_handle mirror, heapspec_handle target) {
    return ECHO("static %u %d", mirror, (int)target);
}

heapspec_status heapspec_get_static(heapspec_handle mirror, heapspec_handle into, bool *found) {
    return *found = mirror < into, HEAPSPEC_OK;
}

heapspec_status heapspec_refer(heapspec_handle object, heapspec_reference_kind kind,
                               heapspec_weak into) {
    const char *kinds[] = {
        [HEAPSPEC_SOFT] = "soft", [HEAPSPEC_WEAK] = "weak", [HEAPSPEC_PHANTOM] = "phantom"};
    return ECHO("%u %s %u", object, kinds[kind], into);
}

/* Gives 0, and then HEAPSPEC_NONE. */
heapspec_status heapspec_enqueued(heapspec_weak *reference) {
    static heapspec_weak next;
    return *reference = next--, HEAPSPEC_OK;
}

heapspec_status heapspec_intern(const char *string, heapspec_handle into) {
    return ECHO("%s %u", string, into);
}

heapspec_status heapspec_observe(const char **json) {
    *json = "{\"eden\": {\"used\": 24}}";
    return HEAPSPEC_OK;
}

heapspec_status heapspec_measure(heapspec_class_id id, uint32_t length, const char **json) {
    (void)ECHO("{\"offsets\": [%u, %u]}", id, length);
    *json = text;
    return HEAPSPEC_OK;
}

heapspec_status heapspec_settle(uint64_t resident) { return ECHO("%" PRIu64, resident); }

heapspec_status heapspec_locate(heapspec_handle object, const char **json) {
    *json = object ? "{\"age\": 3}" : "{\"age\":";
    return HEAPSPEC_OK;
}

heapspec_status heapspec_history(const char **json) {
    *json = "[{\"kind\": \"young\"}]";
    return HEAPSPEC_OK;
}
#endif
