#include "jsw/entity.h"

#include "jsw/willy.h"

#include <string.h>

enum {
    WALK_LOOP = SLOTS * SCREEN_WIDTH * STEPS_PER_CELL,
    SWING_LOOP = 2 * CURVE_LENGTH,
    SWING_STEP = 2,
    HURRY_INWARDS = 20, /* so near the middle of its swing, a rope goes twice as fast */
    HURRY_OUTWARDS = 18,
};

Look costume_look(const Costume *costume, int slot)
{
    int frames = costume->outline->frame_count;
    int steps = slot % STEPS_PER_CELL;
    if (!costume->glides)
        return (Look){slot % frames};
    bool goes_left = slot < STEPS_PER_CELL;
    return (Look){wrap(goes_left ? -steps : steps, STEPS_PER_CELL) % frames, steps * STRIDE,
                  goes_left};
}

const Costume *costume_new(Arena *arena, const Outline *outline, bool glides)
{
    Costume *costume = ARENA_NEW(arena, Costume, 1);
    costume->outline = outline;
    costume->glides = glides;
    for (int slot = 0; slot < SLOTS; slot++) {
        Look look = costume_look(costume, slot);
        costume->stamps[slot] = stamp_of(&outline->masks[look.frame][look.is_mirrored], look.shift);
    }
    return costume;
}

/* All its frames together are its shape, so that the state needs no clock for it. */
static const Costume *standing_costume(Arena *arena, const Outline *outline)
{
    Mask all = {0};
    for (int frame = 0; frame < outline->frame_count; frame++) {
        for (int y = 0; y < MASK_SIDE; y++)
            all.rows[y] |= outline->masks[frame][0].rows[y];
    }
    Costume *costume = ARENA_NEW(arena, Costume, 1);
    *costume = (Costume){outline, .stamps = {stamp_of(&all, 0)}};
    return costume;
}

/* It turns only as it is about to leave the column at that end, and spends a step on it. */
static void walk(const Entity *guardian, Pose *pose)
{
    int right = pose->heading > 0;
    int end = guardian->values[right ? GUARDIAN_TO : GUARDIAN_FROM] - 1;
    int last_step = end * STEPS_PER_CELL + right * (STEPS_PER_CELL - 1);
    if (pose->place % (STEPS_PER_CELL * SCREEN_WIDTH) == last_step)
        pose->heading = (int8_t)-pose->heading;
    else
        pose->place = (int16_t)((unsigned)(pose->place + pose->heading) % WALK_LOOP);
}

/* Past either end it turns, whichever way it was going. Only the top holds it back. */
static void bob(const Entity *guardian, Pose *pose)
{
    const int *values = guardian->values;
    int y = (int)((unsigned)(pose->place + pose->heading * values[GUARDIAN_SPEED]) % CANVAS_HEIGHT);
    bool is_low = y >= values[GUARDIAN_TO];
    bool is_high = !is_low && y <= values[GUARDIAN_FROM];
    pose->place = (int16_t)(is_high ? values[GUARDIAN_FROM] : y);
    pose->heading = (int8_t)(is_low || is_high ? -pose->heading : pose->heading);
    /* Counting beyond what the mask lets through would make equal states look different. */
    int counted = values[GUARDIAN_MASK] | values[GUARDIAN_MASK] >> 1 | values[GUARDIAN_MASK] >> 2;
    pose->phase = (uint8_t)((pose->phase + 1) & ((counted + 1) * values[GUARDIAN_PACE] - 1));
}

static void swing(const Entity *rope, Pose *pose)
{
    int side = pose->place & CURVE_LENGTH;
    bool goes_inwards = (side != 0) == (pose->heading > 0);
    int step = goes_inwards ? -SWING_STEP : SWING_STEP;
    int place = wrap(pose->place + step, SWING_LOOP);
    if (place < side + (goes_inwards ? HURRY_INWARDS : HURRY_OUTWARDS)) {
        place = wrap(place + step, SWING_LOOP);
        if (goes_inwards && place == side)
            place ^= CURVE_LENGTH;
    }
    pose->place = (int16_t)place;
    if (place % CURVE_LENGTH == rope->values[ROPE_TURN])
        pose->heading = (int8_t)-pose->heading;
}

bool entities_move(const Entity *entities, Pose *poses, int count)
{
    bool is_heard = false;
    for (int i = 0; i < count; i++) {
        const Entity *entity = &entities[i];
        if (entity->kind == ENTITY_HORIZONTAL) {
            walk(entity, &poses[i]);
        } else if (entity->kind == ENTITY_VERTICAL) {
            bob(entity, &poses[i]);
        } else if (entity->kind == ENTITY_ROPE) {
            swing(entity, &poses[i]);
        } else if (entity->kind == ENTITY_ARROW) {
            poses[i].place = (int16_t)((unsigned)(poses[i].place + poses[i].heading) % ARROW_LOOP);
            is_heard |= arrow_is_heard(poses[i]);
        }
    }
    return is_heard;
}

static Box opening_of(const Entity *entity)
{
    Pose pose = entity->first;
    Point size = entity->costume ? (Point){MASK_SIDE, MASK_SIDE} : (Point){CELL, 1};
    size.x += entity->costume && entity->costume->glides ? CELL : 0;
    Box opening = {0};
    for (int step = 0; step <= OPENING_STEPS; step++) {
        Point corner = entity_corner(entity, pose);
        Box box = {corner.x * CELL, corner.y, size.x, size.y};
        if (corner.x < SCREEN_WIDTH)
            opening = opening.w > 0 ? box_union(opening, box) : box;
        entities_move(entity, &pose, 1);
    }
    return opening;
}

static EntityKind kind_of(const ThingKind *kind)
{
    if (kind->role == ROLE_ENEMY)
        return kind->variant == PATROL_VERTICAL ? ENTITY_VERTICAL : ENTITY_HORIZONTAL;
    if (kind->role == ROLE_ARROW || kind->role == ROLE_ROPE)
        return kind->role == ROLE_ARROW ? ENTITY_ARROW : ENTITY_ROPE;
    return kind->role == ROLE_HOUSEKEEPER ? ENTITY_HOUSEKEEPER : ENTITY_ORNAMENT;
}

static Pose first_pose(const Entity *entity)
{
    const int *values = entity->values;
    int8_t heading =
        values[entity->kind == ENTITY_ROPE ? ROPE_DIRECTION : GUARDIAN_DIRECTION] ? 1 : -1;
    int columns = values[GUARDIAN_BASE] * SCREEN_WIDTH + entity->column;
    int start = heading > 0 ? RIGHTWARD_START : LEFTWARD_START;
    switch (entity->kind) {
    case ENTITY_HORIZONTAL:
        return (Pose){(int16_t)(columns * STEPS_PER_CELL + values[GUARDIAN_PHASE]), heading};
    case ENTITY_VERTICAL:
        return (Pose){(int16_t)entity->y, heading, (uint8_t)values[GUARDIAN_PHASE]};
    case ENTITY_ARROW:
        return (Pose){
            (int16_t)wrap(start + entity->column - heading * values[ARROW_DELAY], ARROW_LOOP),
            heading};
    case ENTITY_ROPE:
        return (Pose){(int16_t)values[ROPE_SWING], heading};
    default:
        return (Pose){0};
    }
}

Entity entity_of(OutlineCache *outlines, const World *world, const Room *room, const Thing *thing)
{
    const ThingKind *kind = thing_kind(world, thing);
    Entity entity = {kind_of(kind), .column = thing->at.x, .y = thing->at.y * CELL};
    memcpy(entity.values, thing->values, sizeof entity.values);
    entity.tint = kind->tint_of ? kind->tint_of(thing) : 0;
    if (kind->role == ROLE_ENEMY) {
        bool glides = entity.kind == ENTITY_HORIZONTAL && thing->values[GUARDIAN_GLIDES];
        entity.costume =
            costume_new(outlines->arena, outline_of(outlines, world, room, thing), glides);
        entity.y += thing->values[GUARDIAN_LOWER];
    } else if (entity.kind == ENTITY_ARROW) {
        entity.y += thing->values[ARROW_LOWER];
    } else if (entity.kind != ENTITY_ROPE) {
        entity.costume =
            standing_costume(outlines->arena, outline_of(outlines, world, room, thing));
    }
    entity.first = first_pose(&entity);
    if (entity.kind != ENTITY_ROPE && entity.kind != ENTITY_ORNAMENT)
        entity.opening = opening_of(&entity);
    return entity;
}
