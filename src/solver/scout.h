/* A thread's part of a search: it plays moves on a Run of its own, and reports where they lead. It
 * only reads what the threads share. */
#pragma once

#include "solver/agenda.h"
#include "solver/solver.h"

/* What a tick or a move has come to. */
typedef enum Turn { GOES_ON, DEAD_END, ARRIVED } Turn;

/* What all the scouts of a pass go by. */
typedef struct Orders {
    const Search *search;
    const Play *from;
    bool may_die;
    int opening_ticks; /* on so many first ticks, every set of buttons is tried */
    const Ways *ways;
    const Agenda *agenda;
} Orders;

/* Where a move has led. */
typedef struct Report {
    Node node;
    bool has_arrived;
    Leg *leg; /* NULL if there is none for it yet; the rest then says nothing */
    Fingerprint print;
    int estimate, stages_left;
    Place place; /* only for an observer */
    Features features;
} Report;

/* Lives in an arena of its own, which scout_free frees. */
typedef struct Scout {
    const Engine *engine;
    Run *run;
    uint64_t *start; /* the state whose moves are being tried */
    uint64_t gist[MAX_GIST];
    Changes changes;
    Buffer reports, states; /* the states are packed */
} Scout;

Scout *scout_new(const Play *from);
void scout_free(Scout *scout);

/* `step` gets what was played, which is less than the move if that came to an end. */
Turn scout_play_exactly(Scout *scout, const Orders *orders, Move move, Step *step);
/* The same, and on until there is something to decide. */
Turn scout_play(Scout *scout, const Orders *orders, Effort effort, Move move, Step *step);
/* Puts the run into the state of a node, whose parent's state is kept. */
void scout_go_to(Scout *scout, const Orders *orders, Node node);
/* Fills in a report on the run's state. False if it is not worth one. */
bool scout_judge(Scout *scout, const Orders *orders, Leg *leg, Report *report);
/* Copies the run's state to `start`, and adds it to `states` as its changes to a base. */
void scout_keep_state(Scout *scout, const uint64_t *base);
/* Adds the node's state to `states`, and what is new one move further to `reports`. */
void scout_expand(Scout *scout, const Orders *orders, Leg *leg, int number);

Status status_of(const Engine *engine, Run *run);
Moment moment_play(const Engine *engine, Run *run, Buttons buttons);
/* The cell of the hero's middle. */
Place place_of(const World *world, const Status *status);
bool touches(const World *world, const Status *status, Place place);
