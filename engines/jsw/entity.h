/* The guardians, arrows and ropes of a screen under the rules of 1984, and its housekeeper and
 * ornaments: how they move, and which frame they show. Their numbers wrap as that game's bytes do.
 */
#pragma once

#include "jsw/actor.h"
#include "jsw/canvas.h"

/* The first two are drawn first, whatever the order of their lines. */
typedef enum EntityKind {
    ENTITY_HOUSEKEEPER,
    ENTITY_ORNAMENT,
    ENTITY_HORIZONTAL,
    ENTITY_VERTICAL,
    ENTITY_ARROW,
    ENTITY_ROPE,
} EntityKind;

/* Whoever walks has four slots for the ways across a cell going left, and then four going right. */
enum { STEPS_PER_CELL = 4, SLOTS = 2 * STEPS_PER_CELL };

/* What is shown in each slot. */
typedef struct Costume {
    const Outline *outline;
    bool glides; /* its frames are moved across the cell, and mirrored, as on a plain screen */
    Stamp stamps[SLOTS];
} Costume;

/* One of an outline's frames, so many pixels to the right of a cell's edge. */
typedef struct Look {
    int frame, shift;
    bool is_mirrored;
} Look;

/* A horizontal guardian's place counts its steps across the cells, then the columns, and then its
 * base frame. A vertical one's is its pixel row. A rope's is its place in the curve, plus
 * CURVE_LENGTH on the left. */
typedef struct Entity {
    EntityKind kind;
    Pose first;
    int column, y;
    int values[MAX_PROPERTIES]; /* its thing's */
    Rgb tint;
    const Costume *costume; /* NULL for an arrow or a rope */
    Box opening;            /* where it can kill in the first moments after it restarts */
} Entity;

const Costume *costume_new(Arena *arena, const Outline *outline, bool glides);
Look costume_look(const Costume *costume, int slot);

Entity entity_of(OutlineCache *outlines, const World *world, const Room *room, const Thing *thing);
/* One step for each. True if an arrow has just come close enough to be heard. */
bool entities_move(const Entity *entities, Pose *poses, int count);

/* The column of its cell, and its top pixel row. */
static inline Point entity_corner(const Entity *entity, Pose pose)
{
    if (entity->kind == ENTITY_HORIZONTAL)
        return (Point){(int)((unsigned)pose.place / STEPS_PER_CELL % SCREEN_WIDTH), entity->y};
    if (entity->kind == ENTITY_ARROW)
        return (Point){pose.place, entity->y};
    return (Point){entity->column, entity->kind == ENTITY_VERTICAL ? pose.place : entity->y};
}

static inline int walking_slot(int steps, int heading)
{
    return (heading > 0 ? STEPS_PER_CELL : 0) + (int)((unsigned)steps % STEPS_PER_CELL);
}

static inline int guardian_slot(const Entity *guardian, Pose pose)
{
    const int *values = guardian->values;
    if (guardian->kind == ENTITY_VERTICAL)
        return (pose.phase >> (values[GUARDIAN_PACE] - 1) & values[GUARDIAN_MASK]) |
               values[GUARDIAN_BASE];
    int slot = walking_slot(pose.place, pose.heading);
    int base = pose.place / (STEPS_PER_CELL * SCREEN_WIDTH);
    return values[GUARDIAN_GLIDES] ? slot : (slot & values[GUARDIAN_MASK]) | base;
}
