/* The floor of binary-trees: the same 24-byte nodes from a bump pointer, with no checks, no roots and
 * no collection. A tree that has been counted is dead, so the pointer just goes round an area of
 * eden's size.
 *
 * Usage: binary_trees DEPTH EDEN_MIB */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

typedef struct {
    uint64_t mark;
    uint32_t klass, left, right, padding;
} Node;

enum { MIN_DEPTH = 4 };

/* A child is an offset from `base`, and 0 is null. */
static char *base;
static uint32_t top, eden_start, eden_end;

static uint32_t size_of_tree(int depth) { return sizeof(Node) << (depth + 1); }

static uint32_t bottom_up(int depth) {
    uint32_t left = depth ? bottom_up(depth - 1) : 0, right = depth ? bottom_up(depth - 1) : 0;
    *(Node *)(base + top) = (Node){1, 1, left, right, 0};
    return (top += sizeof(Node)) - sizeof(Node);
}

static int64_t count(uint32_t offset) {
    const Node *node = (const Node *)(base + offset);
    return node->left ? 1 + count(node->left) + count(node->right) : 1;
}

static int64_t count_new(int depth) {
    if (top < eden_start || top + size_of_tree(depth) > eden_end) top = eden_start;
    return count(bottom_up(depth));
}

static int64_t binary_trees(int max_depth) {
    int64_t sum = count_new(max_depth + 1);
    top = sizeof(Node);
    uint32_t long_lived = bottom_up(max_depth);
    for (int depth = MIN_DEPTH; depth <= max_depth; depth += 2)
        for (int i = 0; i < 1 << (max_depth - depth + MIN_DEPTH); i++) sum += count_new(depth);
    return sum + count(long_lived);
}

static double ms(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/* Runs once to warm up and twice timed, then prints one line of JSON. */
int main(int argc, char **argv) {
    if (argc != 3) return 2;
    int depth = atoi(argv[1]);
    eden_start = size_of_tree(depth);
    eden_end = eden_start + ((uint32_t)atoi(argv[2]) << 20);
    if (eden_end - eden_start < size_of_tree(depth + 1) || !(base = malloc(eden_end))) return 2;
    binary_trees(depth);

    double start = ms(CLOCK_MONOTONIC), cpu = ms(CLOCK_PROCESS_CPUTIME_ID);
    int64_t checksum = binary_trees(depth);
    checksum += binary_trees(depth);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("{\"ms\":%.1f,\"cpu_ms\":%.0f,\"young_n\":0,\"young_ms\":0,\"full_n\":0,\"full_ms\":0,"
           "\"peak_kib\":%ld,\"checksum\":%" PRId64 "}\n",
           ms(CLOCK_MONOTONIC) - start, ms(CLOCK_PROCESS_CPUTIME_ID) - cpu, usage.ru_maxrss,
           checksum);
    return 0;
}
