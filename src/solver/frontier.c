#include "solver/frontier.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1024, VISIT_SLOTS = 1 << 18, MALLOC_OVERHEAD = 16 };

typedef struct __attribute__((packed)) Difference {
    uint64_t word;
    uint32_t index;
} Difference;

typedef struct Waiting {
    int64_t priority;
    Difference *differences;
    int difference_count;
    int step, ticks;
} Waiting;

struct Frontier {
    Arena *arena;
    size_t word_count;
    uint64_t *first;
    Difference *latest; /* of the state that was last found new */
    int latest_count;
    int *visits;

    /* These grow, and are freed as they go, so they are not in the arena. */
    uint64_t *seen; /* open addressing; 0 is a free slot */
    size_t seen_count, seen_capacity;
    Step *steps;
    size_t step_count, step_capacity;
    Waiting *heap;
    size_t heap_count, heap_capacity;
    size_t waiting_bytes;
    bool out_of_memory;
};

Frontier *frontier_new(const Run *first)
{
    Arena *arena = arena_new();
    size_t word_count = first->state_size / sizeof(uint64_t);
    Frontier *frontier = ARENA_NEW(arena, Frontier, 1);
    *frontier = (Frontier){
        .arena = arena,
        .word_count = word_count,
        .first = arena_copy_list(arena, first->state, 1, first->state_size),
        .latest = ARENA_NEW(arena, Difference, word_count),
        .visits = ARENA_NEW(arena, int, VISIT_SLOTS),
    };
    return frontier;
}

void frontier_free(Frontier *frontier)
{
    for (size_t i = 0; i < frontier->heap_count; i++)
        free(frontier->heap[i].differences);
    free(frontier->heap);
    free(frontier->steps);
    free(frontier->seen);
    arena_free(frontier->arena);
}

static bool insert_hash(uint64_t *table, size_t capacity, uint64_t hash)
{
    size_t slot = hash & (capacity - 1);
    while (table[slot] && table[slot] != hash)
        slot = (slot + 1) & (capacity - 1);
    bool is_new = !table[slot];
    table[slot] = hash;
    return is_new;
}

static bool grow_seen(Frontier *frontier)
{
    size_t capacity = frontier->seen_capacity ? frontier->seen_capacity * 2 : FIRST_CAPACITY;
    uint64_t *table = calloc(capacity, sizeof *table);
    frontier->out_of_memory |= !table;
    if (!table)
        return false;
    for (size_t i = 0; i < frontier->seen_capacity; i++) {
        if (frontier->seen[i])
            insert_hash(table, capacity, frontier->seen[i]);
    }
    free(frontier->seen);
    frontier->seen = table;
    frontier->seen_capacity = capacity;
    return true;
}

bool frontier_is_new(Frontier *frontier, const Run *run)
{
    uint64_t hash = 0;
    frontier->latest_count = 0;
    for (uint32_t i = 0; i < frontier->word_count; i++) {
        uint64_t word;
        memcpy(&word, (const char *)run->state + i * sizeof word, sizeof word);
        if (word != frontier->first[i]) {
            frontier->latest[frontier->latest_count++] = (Difference){word, i};
            hash = hash_add(hash_add(hash, i), word);
        }
    }
    if (frontier->seen_count * 2 >= frontier->seen_capacity && !grow_seen(frontier))
        return false;
    bool is_new = insert_hash(frontier->seen, frontier->seen_capacity, hash ? hash : 1);
    frontier->seen_count += is_new;
    return is_new;
}

/* The list with room for one more item; unchanged if there is no memory for that. */
static void *with_room(Frontier *frontier, void *list, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return list;
    size_t larger = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    void *grown = realloc(list, larger * size);
    frontier->out_of_memory |= !grown;
    *capacity = grown ? larger : *capacity;
    return grown ? grown : list;
}

static size_t bytes_of_waiting(int difference_count)
{
    return (size_t)difference_count * sizeof(Difference) + MALLOC_OVERHEAD;
}

void frontier_add(Frontier *frontier, Step step, int ticks, int64_t priority)
{
    frontier->steps = with_room(frontier, frontier->steps, frontier->step_count,
                                &frontier->step_capacity, sizeof(Step));
    frontier->heap = with_room(frontier, frontier->heap, frontier->heap_count,
                               &frontier->heap_capacity, sizeof(Waiting));
    size_t size = (size_t)frontier->latest_count * sizeof(Difference);
    Difference *differences = frontier->out_of_memory ? NULL : malloc(size + 1);
    frontier->out_of_memory |= !differences;
    if (!differences)
        return;
    memcpy(differences, frontier->latest, size);
    frontier->waiting_bytes += bytes_of_waiting(frontier->latest_count);

    Waiting *heap = frontier->heap;
    size_t at = frontier->heap_count++;
    for (; at > 0 && heap[(at - 1) / 2].priority > priority; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] =
        (Waiting){priority, differences, frontier->latest_count, (int)frontier->step_count, ticks};
    frontier->steps[frontier->step_count++] = step;
}

static Waiting pop_best(Frontier *frontier)
{
    Waiting *heap = frontier->heap;
    Waiting best = heap[0];
    size_t count = --frontier->heap_count;
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && heap[child + 1].priority < heap[child].priority;
        if (heap[count].priority <= heap[child].priority)
            break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return best;
}

int frontier_take(Frontier *frontier, void *state, int *ticks)
{
    if (frontier->heap_count == 0)
        return NO_STEP;
    Waiting best = pop_best(frontier);
    uint64_t *words = memcpy(state, frontier->first, frontier->word_count * sizeof(uint64_t));
    for (int i = 0; i < best.difference_count; i++)
        words[best.differences[i].index] = best.differences[i].word;
    free(best.differences);
    frontier->waiting_bytes -= bytes_of_waiting(best.difference_count);
    *ticks = best.ticks;
    return best.step;
}

int frontier_count_visit(Frontier *frontier, uint64_t key)
{
    return frontier->visits[key % VISIT_SLOTS]++;
}

Step frontier_step(const Frontier *frontier, int number)
{
    return frontier->steps[number];
}

size_t frontier_memory(const Frontier *frontier)
{
    if (frontier->out_of_memory)
        return SIZE_MAX;
    return frontier->waiting_bytes + 3 * frontier->seen_capacity * sizeof(uint64_t) +
           frontier->step_capacity * sizeof(Step) + frontier->heap_capacity * sizeof(Waiting);
}
