/* Lua 5.4 behind heapspec.h. It runs its incremental collector, or with the option `generational`
 * the other one.
 *
 * An instance or an array of references is a table, and an array of primitives a userdata. Roots lie
 * on Lua's stack, which has no barrier. Lua never moves an object, so an address serves as a hash
 * and a pin does nothing. */

#include <lua.h>
#include <stdlib.h>
#include <string.h>

#include "heapspec.h"

/* The stack holds a table with weak values, a list of the objects whose finalizers are due, and then
 * the handles. */
enum { WEAKS = 1, DUE = 2, FIRST_HANDLE = 3 };

/* The table's entry for an object that nothing holds, which a cycle's end of marking clears. */
enum { SENTINEL = 0 };

static lua_State *lua;
static heapspec_kind *elements; /* By class. */
static size_t *field_counts;
static bool is_generational, is_in_cycle, is_stepped;

/* ---- Memory: Lua's allocator function keeps the limit and the census. ---- */

typedef union {
    bool is_counted;
    max_align_t alignment;
} prefix;

static size_t used, limit, next_cycle;
static uint64_t census;
static bool is_allocating;

static void *reallocate(void *unused, void *block, size_t former, size_t size) {
    (void)unused;
    prefix *start = block ? (prefix *)block - 1 : NULL;
    /* For a new block, `former` is the type of its object. */
    bool is_counted = block ? start->is_counted
                            : is_allocating && (former == LUA_TTABLE || former == LUA_TUSERDATA);
    size_t others = used - (block ? former : 0);
    if (size == 0) {
        census -= block && is_counted;
        used = others;
        free(start);
        return NULL;
    }
    if (is_allocating && limit && others + size > limit) return NULL;
    if (!(start = realloc(start, sizeof *start + size))) return NULL;
    start->is_counted = is_counted;
    census += !block && is_counted;
    used = others + size;
    return start + 1;
}

/* ---- Collecting: the adapter sets the pace, so that it knows when a cycle is under way. ---- */

static void rest(void) {
    is_in_cycle = false;
    next_cycle = used + used / 2 + (256 << 10);
}

/* One step of a cycle, or in the generational mode a whole collection. */
static void step(void) {
    is_in_cycle = !lua_gc(lua, LUA_GCSTEP, 0) && !is_generational;
    if (!is_in_cycle) rest();
}

static void end_cycle(void) {
    while (is_in_cycle) step();
}

/* Collects a little, as Lua itself would after allocating `size` bytes. */
static void keep_pace(size_t size) {
    for (size_t steps = 8 + size / 16; steps && !is_stepped; steps--) {
        if (!is_in_cycle && used < next_cycle) return;
        step();
    }
}

/* ---- Roots and slots ---- */

static int root(heapspec_handle handle) { return FIRST_HANDLE + (int)handle; }

static void make_room_for(heapspec_handle handle) {
    int missing = root(handle) - lua_gettop(lua);
    if (missing <= 0) return;
    if (!lua_checkstack(lua, missing + LUA_MINSTACK)) abort();
    lua_settop(lua, root(handle));
}

/* Pops a value, and roots it unless it is nil. */
static bool hold(heapspec_handle into) {
    bool found = !lua_isnil(lua, -1);
    if (found) lua_copy(lua, -1, root(into));
    lua_pop(lua, 1);
    return found;
}

static void push(heapspec_slot slot) { lua_rawgeti(lua, root(slot.object), slot.index + 1); }

static void pop_into(heapspec_slot slot) { lua_rawseti(lua, root(slot.object), slot.index + 1); }

static void push_or_nil(heapspec_handle handle) {
    if (handle == HEAPSPEC_NONE) lua_pushnil(lua);
    else lua_pushvalue(lua, root(handle));
}

/* The width of an array's elements, if they are primitives. */
static size_t width(heapspec_class_id class_id) {
    switch (elements[class_id]) {
    case HEAPSPEC_BOOLEAN: case HEAPSPEC_BYTE: return 1;
    case HEAPSPEC_CHAR: case HEAPSPEC_SHORT: return 2;
    case HEAPSPEC_INT: case HEAPSPEC_FLOAT: return 4;
    case HEAPSPEC_LONG: case HEAPSPEC_DOUBLE: return 8;
    default: return 0;
    }
}

static void *element(heapspec_slot slot) {
    return (char *)lua_touserdata(lua, root(slot.object)) + slot.index * width(slot.class_id);
}

/* Makes the keys ("k") or the values ("v") of a table weak. */
static void set_mode(int table, const char *mode) {
    lua_createtable(lua, 0, 1);
    lua_pushstring(lua, mode);
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, table);
}

/* ---- The adapter ---- */

#define LEVELS "graph reclaim weak incremental finalize ephemeron pinning"

const uint32_t heapspec_version = HEAPSPEC_VERSION;

heapspec_status heapspec_describe(const char *const *options, heapspec_description *description) {
    is_generational = options[0] && strcmp(options[0], "generational") == 0;
    description->name = is_generational ? "Lua generational" : "Lua";
    description->levels = is_generational ? LEVELS " generational" : LEVELS;
    description->traits = "hash limit precise cycles census copy footprint address weak-slots "
                          "resurrection unordered weak-first pin-any pin-through";
    return HEAPSPEC_OK;
}

heapspec_status heapspec_start(const heapspec_setup *setup) {
    limit = setup->limit;
    if (!(lua = lua_newstate(reallocate, NULL))) return HEAPSPEC_FAILED;
    lua_gc(lua, LUA_GCSTOP);
    lua_gc(lua, LUA_GCINC, 0, 4, 1); /* The smallest steps that it can take. */
    if (is_generational) lua_gc(lua, LUA_GCGEN, 0, 0);
    lua_newtable(lua);
    set_mode(WEAKS, "v");
    lua_newtable(lua);
    rest();
    return HEAPSPEC_OK;
}

heapspec_status heapspec_define(const heapspec_class *definition) {
    elements = realloc(elements, (definition->id + 1) * sizeof *elements);
    field_counts = realloc(field_counts, (definition->id + 1) * sizeof *field_counts);
    if (!elements || !field_counts) return HEAPSPEC_FAILED;
    elements[definition->id] = definition->element;
    field_counts[definition->id] = definition->field_count;
    return HEAPSPEC_OK;
}

/* These take a size, and are called protected, since Lua throws when it has no memory. */
static int make_table(lua_State *state) {
    is_allocating = true;
    lua_createtable(state, lua_tointeger(state, 1), 0);
    return 1;
}

static int make_userdata(lua_State *state) {
    size_t size = lua_tointeger(state, 1);
    is_allocating = true;
    memset(lua_newuserdatauv(state, size, 0), 0, size);
    return 1;
}

static heapspec_status allocate(heapspec_handle into, lua_CFunction make, size_t size) {
    size_t before = used;
    make_room_for(into);
    lua_pushcfunction(lua, make);
    lua_pushinteger(lua, size);
    int status = lua_pcall(lua, 1, 1, 0);
    is_allocating = false;
    if (status != LUA_OK) {
        lua_pop(lua, 1);
        return HEAPSPEC_EXHAUSTED;
    }
    hold(into);
    keep_pace(used > before ? used - before : 0);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_allocate(heapspec_handle into, heapspec_class_id class_id,
                                  uint32_t length) {
    if (width(class_id)) return allocate(into, make_userdata, length * width(class_id));
    return allocate(into, make_table, field_counts[class_id] + length);
}

heapspec_status heapspec_read(heapspec_slot slot, uint64_t *bits) {
    *bits = 0;
    if (width(slot.class_id)) {
        memcpy(bits, element(slot), width(slot.class_id));
        return HEAPSPEC_OK;
    }
    push(slot);
    *bits = lua_isinteger(lua, -1) ? (uint64_t)lua_tointeger(lua, -1) : !lua_isnil(lua, -1);
    lua_pop(lua, 1);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_write(heapspec_slot slot, uint64_t bits) {
    if (width(slot.class_id)) {
        memcpy(element(slot), &bits, width(slot.class_id));
        return HEAPSPEC_OK;
    }
    lua_pushinteger(lua, (lua_Integer)bits);
    pop_into(slot);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_load(heapspec_slot slot, heapspec_handle into, bool *found) {
    make_room_for(into);
    push(slot);
    *found = hold(into);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_store(heapspec_slot slot, heapspec_handle target) {
    push_or_nil(target);
    pop_into(slot);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_assign(heapspec_slot to, heapspec_slot from) {
    push(from);
    pop_into(to);
    return HEAPSPEC_OK;
}

/* Element by element, as `table.move` does. */
heapspec_status heapspec_copy(heapspec_slot to, heapspec_slot from, uint32_t count) {
    for (uint32_t done = 0; done < count; done++) {
        uint32_t offset = to.index <= from.index ? done : count - 1 - done;
        heapspec_assign((heapspec_slot){to.object, to.class_id, to.index + offset},
                        (heapspec_slot){from.object, from.class_id, from.index + offset});
    }
    return HEAPSPEC_OK;
}

heapspec_status heapspec_same(heapspec_handle left, heapspec_handle right, bool *same) {
    *same = lua_rawequal(lua, root(left), root(right));
    return HEAPSPEC_OK;
}

heapspec_status heapspec_release(heapspec_handle handle) {
    lua_pushnil(lua);
    lua_replace(lua, root(handle));
    return HEAPSPEC_OK;
}

heapspec_status heapspec_collect(heapspec_gc kind) {
    lua_gc(lua, kind == HEAPSPEC_YOUNG ? LUA_GCSTEP : LUA_GCCOLLECT, 0);
    rest();
    return HEAPSPEC_OK;
}

heapspec_status heapspec_begin(void) {
    end_cycle();
    is_stepped = true;
    if (is_generational) return HEAPSPEC_OK;
    lua_newtable(lua);
    lua_rawseti(lua, WEAKS, SENTINEL);
    step();
    return HEAPSPEC_OK;
}

static bool is_cleared(lua_Integer key) {
    bool is_nil = lua_rawgeti(lua, WEAKS, key) == LUA_TNIL;
    lua_pop(lua, 1);
    return is_nil;
}

/* Lua cannot be stopped just before the end of its marking, so that point is one more step. */
heapspec_status heapspec_advance(heapspec_point to) {
    if (is_in_cycle && to != HEAPSPEC_SWEEPING) step();
    while (is_in_cycle && to == HEAPSPEC_SWEEPING && !is_cleared(SENTINEL)) step();
    return HEAPSPEC_OK;
}

/* The generational mode has no steps, and does it all here. */
heapspec_status heapspec_finish(void) {
    end_cycle();
    is_stepped = false;
    return is_generational ? heapspec_collect(HEAPSPEC_FULL) : HEAPSPEC_OK;
}

heapspec_status heapspec_address(heapspec_handle handle, uint64_t *address) {
    *address = (uintptr_t)lua_topointer(lua, root(handle));
    return HEAPSPEC_OK;
}

heapspec_status heapspec_hash(heapspec_handle handle, uint64_t *hash) {
    return heapspec_address(handle, hash);
}

heapspec_status heapspec_pin(heapspec_handle handle) { return (void)handle, HEAPSPEC_OK; }

heapspec_status heapspec_unpin(heapspec_handle handle) { return (void)handle, HEAPSPEC_OK; }

heapspec_status heapspec_footprint(uint64_t *bytes) {
    *bytes = (uint64_t)lua_gc(lua, LUA_GCCOUNT) * 1024 + lua_gc(lua, LUA_GCCOUNTB);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_census(uint64_t *count) {
    *count = census;
    return HEAPSPEC_OK;
}

/* ---- Weak references, weak slots and ephemerons: all are weak tables. ---- */

heapspec_status heapspec_weaken(heapspec_handle handle, heapspec_weak into) {
    lua_pushvalue(lua, root(handle));
    lua_rawseti(lua, WEAKS, (lua_Integer)into + 1);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_upgrade(heapspec_weak weak, heapspec_handle into, bool *found) {
    make_room_for(into);
    lua_rawgeti(lua, WEAKS, (lua_Integer)weak + 1);
    *found = hold(into);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_cleared(heapspec_weak weak, bool *cleared) {
    *cleared = is_cleared((lua_Integer)weak + 1);
    return HEAPSPEC_OK;
}

heapspec_status heapspec_new_weak_array(heapspec_handle into, uint32_t length) {
    heapspec_status status = allocate(into, make_table, length);
    if (status == HEAPSPEC_OK) set_mode(root(into), "v");
    return status;
}

heapspec_status heapspec_store_weak(heapspec_handle array, uint32_t index, heapspec_handle target) {
    return heapspec_store((heapspec_slot){array, HEAPSPEC_NONE, index}, target);
}

heapspec_status heapspec_load_weak(heapspec_handle array, uint32_t index, heapspec_handle into,
                                   bool *found) {
    return heapspec_load((heapspec_slot){array, HEAPSPEC_NONE, index}, into, found);
}

heapspec_status heapspec_new_table(heapspec_handle into) {
    heapspec_status status = allocate(into, make_table, 0);
    if (status == HEAPSPEC_OK) set_mode(root(into), "k");
    return status;
}

heapspec_status heapspec_associate(heapspec_handle table, heapspec_handle key,
                                   heapspec_handle value) {
    lua_pushvalue(lua, root(key));
    push_or_nil(value);
    lua_rawset(lua, root(table));
    return HEAPSPEC_OK;
}

heapspec_status heapspec_lookup(heapspec_handle table, heapspec_handle key, heapspec_handle into,
                                bool *found) {
    make_room_for(into);
    lua_pushvalue(lua, root(key));
    lua_rawget(lua, root(table));
    *found = hold(into);
    return HEAPSPEC_OK;
}

/* ---- Finalizers: an object's own metatable has its `__gc`, and the finalizer's number. ---- */

static int become_due(lua_State *state) {
    int due = lua_upvalueindex(1);
    lua_rawseti(state, due, lua_rawlen(state, due) + 1);
    return 0;
}

heapspec_status heapspec_finalize(heapspec_handle handle, heapspec_finalizer finalizer) {
    if (!lua_getmetatable(lua, root(handle))) lua_createtable(lua, 0, 2);
    lua_pushinteger(lua, finalizer);
    lua_setfield(lua, -2, "finalizer");
    lua_pushvalue(lua, DUE);
    lua_pushcclosure(lua, become_due, 1);
    lua_setfield(lua, -2, "__gc");
    lua_setmetatable(lua, root(handle));
    return HEAPSPEC_OK;
}

heapspec_status heapspec_due(heapspec_handle into, heapspec_finalizer *finalizer) {
    lua_Integer last = lua_rawlen(lua, DUE);
    *finalizer = HEAPSPEC_NONE;
    if (last == 0) return HEAPSPEC_OK;
    make_room_for(into);
    lua_rawgeti(lua, DUE, last);
    hold(into);
    lua_pushnil(lua);
    lua_rawseti(lua, DUE, last);
    lua_getmetatable(lua, root(into));
    lua_getfield(lua, -1, "finalizer");
    *finalizer = lua_tointeger(lua, -1);
    lua_pop(lua, 2);
    return HEAPSPEC_OK;
}
