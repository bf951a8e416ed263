/* A screen under the rules of 1984, and its step: all move, and then all are drawn in turn. What
 * is drawn decides who dies, whom a rope catches and which items are taken. */
#pragma once

#include "jsw/tether.h"

typedef struct Belt {
    Point cell;
    int way; /* in which its top row turns */
} Belt;

/* It lives in a run's arena. Only its canvas changes, and no step depends on what it was. */
typedef struct Replica {
    const Curve *curve;
    Entity *entities;
    int entity_count;
    const Costume *willy;
    Belt *belts; /* only those that an entity can reach */
    int belt_count;
    int belt_turns; /* that the canvas shows */
    Canvas canvas;
} Replica;

/* What a step changes, all of which is in the state. */
typedef struct Cast {
    Willy *willy;
    Pose *poses; /* one for each entity */
    uint8_t *belt_turns;
} Cast;

Replica *replica_new(Wardrobe *wardrobe, const World *world, const Room *room);

/* Willy's part of a step, which follows that of the entities. */
Fate replica_move_willy(Willy *willy, const Ground *grounds, Buttons buttons);
/* The rest of it. */
Fate replica_draw(Replica *replica, Cast cast, const Ground *grounds, bool has_all_items);

/* Whether an item in that cell is taken, after replica_draw. */
static inline bool replica_takes_item(Replica *replica, Point cell)
{
    return *canvas_ink(&replica->canvas, cell);
}

static inline int willy_slot(const Willy *willy)
{
    return walking_slot(willy->x / STRIDE, willy->facing);
}
