/* The workloads of `cargo xtask bench` on the Boehm collector, for scale. Each does what its
 * namesake in ../java does. Nodes keep Java's fields but have no header and whole pointers.
 *
 * Usage: workloads WORKLOAD SIZE HEAP_MIB */

#define GC_THREADS
#include <gc.h>
#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

typedef struct Node {
    struct Node *left, *right;
} Node;

typedef struct {
    Node node;
    int32_t value;
} ValueNode;

enum { BARE = sizeof(Node), WITH_VALUE = sizeof(ValueNode) };
enum { MIN_DEPTH = 4, SLOTS = 1 << 20 };

static void *checked(void *memory) {
    if (!memory) {
        fputs("the heap is exhausted\n", stderr);
        exit(1);
    }
    return memory;
}

static Node *new_node(size_t size) { return checked(GC_MALLOC(size)); }

static Node *bottom_up(int depth, size_t size) {
    if (depth == 0) return new_node(size);
    Node *left = bottom_up(depth - 1, size);
    Node *right = bottom_up(depth - 1, size);
    Node *node = new_node(size);
    node->left = left;
    node->right = right;
    return node;
}

static Node *populate(int depth, Node *node) {
    if (depth > 0) {
        node->left = new_node(WITH_VALUE);
        node->right = new_node(WITH_VALUE);
        populate(depth - 1, node->left);
        populate(depth - 1, node->right);
    }
    return node;
}

static int64_t count(const Node *node) {
    return node->left ? 1 + count(node->left) + count(node->right) : 1;
}

static int64_t binary_trees(int max_depth) {
    int64_t sum = count(bottom_up(max_depth + 1, BARE));
    Node *long_lived = bottom_up(max_depth, BARE);
    for (int depth = MIN_DEPTH; depth <= max_depth; depth += 2)
        for (int i = 0; i < 1 << (max_depth - depth + MIN_DEPTH); i++)
            sum += count(bottom_up(depth, BARE));
    return sum + count(long_lived);
}

static int tree_size(int depth) { return (1 << (depth + 1)) - 1; }

static int64_t gcbench(int rounds) {
    enum { STRETCH_DEPTH = 18, MAX_DEPTH = 16, ARRAY_LENGTH = 500000 };
    int64_t sum = 0;
    for (int round = 0; round < rounds; round++) {
        bottom_up(STRETCH_DEPTH, WITH_VALUE);
        Node *long_lived = populate(MAX_DEPTH, new_node(WITH_VALUE));
        double *array = checked(GC_MALLOC_ATOMIC(ARRAY_LENGTH * sizeof(double)));
        for (int i = 0; i < ARRAY_LENGTH / 2; i++) array[i] = 1.0 / i;
        for (int depth = MIN_DEPTH; depth <= MAX_DEPTH; depth += 2) {
            int trees = 2 * tree_size(STRETCH_DEPTH) / tree_size(depth);
            for (int i = 0; i < trees; i++) populate(depth, new_node(WITH_VALUE));
            for (int i = 0; i < trees; i++) bottom_up(depth, WITH_VALUE);
        }
        sum += count(long_lived) + llround(1.0 / array[1000]);
    }
    return sum;
}

static Node *diamond(int32_t value) {
    Node *nodes[4];
    for (int i = 0; i < 4; i++) ((ValueNode *)(nodes[i] = new_node(WITH_VALUE)))->value = value + i;
    nodes[0]->left = nodes[1];
    nodes[0]->right = nodes[2];
    nodes[1]->left = nodes[2]->left = nodes[3];
    nodes[3]->left = nodes[0];
    return nodes[0];
}

static int64_t old_churn(int replacements) {
    static Node **table;
    static uint64_t random = 0x9E3779B97F4A7C15;
    if (!table) {
        table = checked(GC_MALLOC(SLOTS * sizeof *table));
        for (int i = 0; i < SLOTS; i++) table[i] = diamond(i);
    }
    for (int i = 0; i < replacements; i++) {
        random ^= random << 13;
        random ^= random >> 7;
        random ^= random << 17;
        table[(random >> 32) % SLOTS] = diamond(i);
    }
    int64_t sum = 0;
    for (int i = 0; i < SLOTS; i++) sum += ((ValueNode *)table[i]->right->left)->value;
    return sum;
}

static void *other_thread(void *depth) { return (void *)binary_trees((int)(intptr_t)depth); }

static int64_t two_threads(int max_depth) {
    pthread_t other;
    void *theirs;
    if (pthread_create(&other, NULL, other_thread, (void *)(intptr_t)max_depth)) abort();
    int64_t ours = binary_trees(max_depth);
    if (pthread_join(other, &theirs)) abort();
    return ours + (intptr_t)theirs;
}

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/* Runs once to warm up and twice timed, then prints one line of JSON. */
static void report(int64_t (*run)(int), int size, size_t heap) {
    GC_set_all_interior_pointers(0); /* Or each node would be padded by a byte, to the next size. */
    GC_INIT();
    GC_set_max_heap_size(heap);
    GC_expand_hp(heap - GC_get_heap_size());
    GC_start_performance_measurement();
    run(size);

    unsigned long collections = GC_get_gc_no(), paused = GC_get_full_gc_total_time();
    double start = now_ms();
    clock_t cpu = clock();
    int64_t checksum = run(size);
    checksum += run(size);
    double elapsed = now_ms() - start;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("{\"ms\":%.1f,\"cpu_ms\":%.0f,\"young_n\":0,\"young_ms\":0,\"full_n\":%lu,\"full_ms\":%lu,"
           "\"peak_kib\":%ld,\"checksum\":%" PRId64 "}\n",
           elapsed, (clock() - cpu) * 1e3 / CLOCKS_PER_SEC,
           GC_get_gc_no() - collections, GC_get_full_gc_total_time() - paused,
           usage.ru_maxrss, checksum);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int64_t (*run)(int);
    } workloads[] = {{"binary-trees", binary_trees},
                     {"gcbench", gcbench},
                     {"old-churn", old_churn},
                     {"two-threads", two_threads}};
    for (size_t i = 0; argc == 4 && i < sizeof workloads / sizeof *workloads; i++) {
        if (strcmp(argv[1], workloads[i].name) == 0) {
            report(workloads[i].run, atoi(argv[2]), (size_t)atoi(argv[3]) << 20);
            return 0;
        }
    }
    fputs("usage: workloads WORKLOAD SIZE HEAP_MIB\n", stderr);
    return 2;
}
