/* A leg of a search: the states that have achieved the same subgoals, and the order in which to
 * take them up. Two queues take turns. One is pulled on by the estimate, and the other goes for
 * whatever is new, which leads out of the dead ends that the estimate cannot see. */
#pragma once

#include "solver/ways.h"
#include "wuplay/tactics.h"

typedef enum QueueKind { QUEUE_NEAREST, QUEUE_NEWEST, QUEUE_COUNT } QueueKind;

typedef struct Leg {
    uint64_t achieved;
    Effort effort;
    Aim aim;
    int curiosity;
    int number;           /* in the order of their making */
    Node first;           /* how it was first come to */
    const uint64_t *base; /* the state there */
    const uint64_t *gist; /* of that state, if the leg goes by gists; or NULL */

    Seen seen;
    Pile queues[QUEUE_COUNT];
    long waiting, taken;
    long taken_at_record; /* when the estimate last fell to a new low */
    int record;
    bool has_led_on;      /* to a leg that is further */
    bool has_alternative; /* that starts from the same state, with another aim or more effort */
} Leg;

/* How often each feature has been met in each leg, roughly. */
enum { TALLY_SLOTS = 1 << 21 };

/* Adds a node to the ways, and queues it. `counts` has TALLY_SLOTS numbers, which all legs share.
 */
void leg_add(Leg *leg, Ways *ways, Node node, int estimate, const Features *features,
             uint16_t *counts);
/* The next node to take up, of which there must be one waiting. */
int leg_take(Leg *leg, Ways *ways, bool only_newest);
void leg_free(Leg *leg);
