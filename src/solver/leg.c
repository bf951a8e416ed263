#include "solver/leg.h"

/* What a tick of the estimate costs beside one that has been spent, and what it costs the second
 * queue that a state's rarest feature has been met once more. */
enum { ESTIMATE_WEIGHT = 4, RARITY_WEIGHT = 4096 };

/* How often a minor feature counts as having been met before it ever is. */
enum { MINOR_MEETINGS = 3 };

/* The place of a node that has been taken, until its state is kept. */
static const uint32_t being_taken = UINT32_MAX;

/* A queue is a heap of these: a score, with a node's number below it. */
typedef uint64_t Entry;

enum { BRANCHES = 4 };

static void push(Pile *queue, Memory *memory, int64_t score, int node)
{
    if (!pile_add(queue, memory, 1, sizeof(Entry)))
        return;
    score = score < INT32_MIN ? INT32_MIN : score > INT32_MAX ? INT32_MAX : score;
    Entry entry = (Entry)(score - INT32_MIN) << 32 | (uint32_t)node;
    Entry *heap = queue->items;
    size_t at = queue->count - 1;
    for (; at > 0 && heap[(at - 1) / BRANCHES] > entry; at = (at - 1) / BRANCHES)
        heap[at] = heap[(at - 1) / BRANCHES];
    heap[at] = entry;
}

static int pop(Pile *queue, Memory *memory)
{
    Entry *heap = queue->items;
    Entry best = heap[0];
    size_t count = --queue->count;
    size_t at = 0;
    for (size_t first; (first = BRANCHES * at + 1) < count;) {
        size_t least = first;
        for (size_t child = first + 1; child < first + BRANCHES && child < count; child++)
            least = heap[child] < heap[least] ? child : least;
        if (heap[count] <= heap[least])
            break;
        heap[at] = heap[least];
        at = least;
    }
    heap[at] = heap[count];
    memory->used -= sizeof(Entry);
    return (int)(uint32_t)best;
}

static int count_meeting(const Leg *leg, uint16_t *counts, uint32_t feature)
{
    uint16_t *count = &counts[(feature + (uint32_t)leg->number) % TALLY_SLOTS];
    *count += *count < UINT16_MAX;
    return *count - 1;
}

void leg_add(Leg *leg, Ways *ways, Node node, int estimate, const Features *features,
             uint16_t *counts)
{
    int number = ways_add(ways, node);
    if (number == NO_NODE)
        return;
    int64_t visits = count_meeting(leg, counts, features->items[0]);
    int64_t rarest = visits;
    for (int i = 1; i < features->count; i++) {
        int head_start = features->minor >> i & 1 ? MINOR_MEETINGS : 0;
        rarest = min_int((int)rarest, head_start + count_meeting(leg, counts, features->items[i]));
    }

    int64_t cost = node.ticks + ESTIMATE_WEIGHT * (int64_t)estimate;
    push(&leg->queues[QUEUE_NEAREST], ways->memory, cost + leg->curiosity * rarest, number);
    push(&leg->queues[QUEUE_NEWEST], ways->memory,
         cost + leg->curiosity * visits + RARITY_WEIGHT * rarest, number);
    leg->waiting++;
    if (estimate < leg->record) {
        leg->record = estimate;
        leg->taken_at_record = leg->taken;
    }
}

int leg_take(Leg *leg, Ways *ways, bool only_newest)
{
    Pile *queue = &leg->queues[only_newest ? QUEUE_NEWEST : leg->taken % QUEUE_COUNT];
    int number = pop(queue, ways->memory);
    while (ways_node(ways, number)->state)
        number = pop(queue, ways->memory);
    ways_node(ways, number)->state = being_taken;
    leg->waiting--;
    leg->taken++;
    return number;
}

void leg_free(Leg *leg)
{
    seen_free(&leg->seen);
    for (int i = 0; i < QUEUE_COUNT; i++)
        pile_free(&leg->queues[i]);
}
