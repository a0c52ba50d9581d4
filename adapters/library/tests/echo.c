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
