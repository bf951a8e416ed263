#include "jsw/replica.h"

static void list_entities(Replica *replica, Wardrobe *wardrobe, const World *world,
                          const Room *room, bool that_stand)
{
    for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
        Role role = thing_kind(world, thing)->role;
        bool stands = role == ROLE_HOUSEKEEPER || role == ROLE_ORNAMENT;
        if (role != ROLE_START && role != ROLE_ITEM && stands == that_stand)
            *ARENA_PUSH(wardrobe->arena, replica->entities, replica->entity_count) =
                entity_of(wardrobe, world, room, thing);
    }
}

/* What goes round the right edge comes back in the first columns, in another row. */
static bool may_reach(const Entity *entity, Point cell)
{
    int columns_apart = wrap(cell.x - entity->column, SCREEN_WIDTH);
    int below = cell.y * CELL - entity->y;
    bool shares_rows = below > -CELL && below < MASK_SIDE;
    if (entity->kind == ENTITY_HORIZONTAL)
        return shares_rows || cell.x < STAMP_COLUMNS - 1;
    if (entity->kind == ENTITY_ARROW)
        return shares_rows;
    return entity->kind == ENTITY_ROPE || columns_apart < MASK_SIDE / CELL;
}

static void list_belts(Replica *replica, Arena *arena, const World *world, const Room *room)
{
    for (int index = 0; index < room_area(room); index++) {
        const TileKind *kind = room_kind(world, room, index);
        bool is_reached = false;
        for (int i = 0; kind->traits & TRAIT_CONVEYS && !is_reached && i < replica->entity_count;
             i++)
            is_reached = may_reach(&replica->entities[i], room_cell(room, index));
        if (is_reached)
            *ARENA_PUSH(arena, replica->belts, replica->belt_count) =
                (Belt){room_cell(room, index), step_of(kind->direction).x};
    }
}

Replica *replica_new(Wardrobe *wardrobe, const World *world, const Room *room)
{
    Replica *replica = ARENA_NEW(wardrobe->arena, Replica, 1);
    const Outline *willy =
        outline_of(wardrobe, world, room, room_find_thing(world, room, ROLE_START));
    replica->willy = costume_new(wardrobe->arena, willy, willy->frame_count < SLOTS);
    replica->curve = &room->spectrum->curve;
    replica->entities = ARENA_NEW(wardrobe->arena, Entity, 0);
    list_entities(replica, wardrobe, world, room, true);
    list_entities(replica, wardrobe, world, room, false);
    list_belts(replica, wardrobe->arena, world, room);
    canvas_lay(&replica->canvas, world, room);
    return replica;
}

/* His height is a byte, in which the rows below the screen are also those above it. A rope can
 * leave him there. If he is no longer on it he then falls out at the bottom, unless he jumps. */
Fate replica_move_willy(Willy *willy, const Ground *grounds, Buttons buttons)
{
    Fate fate = STAYED;
    if (willy->mode == ON_ROPE) {
        tether_heed(willy, buttons);
    } else {
        willy->y = (int16_t)(willy->y < 0 ? willy->y + CANVAS_HEIGHT : willy->y);
        fate = willy_move(willy, grounds, buttons);
    }
    if (fate != STAYED || (willy->y >= 0 && willy->y <= LOWEST_Y))
        return fate;
    willy->fallen = 0;
    if (willy_leave(willy, grounds, UP))
        return ENTERED;
    willy->y = 0;
    return STAYED;
}

/* He turns the ink of air white, but underfoot only if he reaches into it. A killer is known by its
 * colours, so air that is a killer too is harmless once he has changed them. */
static bool draw_willy(Replica *replica, const Willy *willy, const Ground *grounds)
{
    int y = willy_box(willy, grounds).y;
    int rows = y % CELL == 0 ? 2 : 3;
    Point head = willy_cell(willy);
    bool dies = false;
    for (int row = 0; row < 3; row++) {
        for (Point cell = {head.x, head.y + row}; cell.x < head.x + 2; cell.x++) {
            unsigned nature = ground_at(&grounds[willy->room], cell);
            bool *is_white = canvas_ink(&replica->canvas, cell);
            if (nature & NATURE_AIR && row < rows && !*is_white)
                *is_white = true;
            else if (nature & NATURE_KILLER)
                dies = true;
        }
    }
    canvas_stamp(&replica->canvas, &replica->willy->stamps[willy_slot(willy)], head.x, y);
    return dies;
}

static void ink_row(Canvas *canvas, Point cell, bool is_white)
{
    bool *inks = canvas_ink(canvas, cell);
    inks[0] = inks[1] = is_white;
}

static bool draw_guardian(Canvas *canvas, const Entity *guardian, Pose pose)
{
    Point corner = entity_corner(guardian, pose);
    bool is_white = colour_is_white(guardian->values[GUARDIAN_COLOUR]);
    ink_row(canvas, (Point){corner.x, corner.y / CELL}, is_white);
    ink_row(canvas, (Point){corner.x, corner.y / CELL + 1}, is_white);
    ink_row(canvas, (Point){corner.x, (corner.y + MASK_SIDE - 1) / CELL}, is_white);
    return canvas_stamp(canvas, &guardian->costume->stamps[guardian_slot(guardian, pose)], corner.x,
                        corner.y);
}

/* The housekeeper's apron is white, and all of an ornament. */
static bool draw_standing(Canvas *canvas, const Entity *entity)
{
    ink_row(canvas, (Point){entity->column, entity->y / CELL}, entity->kind == ENTITY_ORNAMENT);
    ink_row(canvas, (Point){entity->column, entity->y / CELL + 1}, true);
    return canvas_stamp(canvas, entity->costume->stamps, entity->column, entity->y);
}

/* Its three rows replace what was there. Past the top or bottom of its cell, memory goes on in the
 * other half of the screen. */
static bool draw_arrow(Canvas *canvas, const Entity *arrow, Pose pose)
{
    enum { ASTRAY = CANVAS_HEIGHT / 2 - CELL };
    if (pose.place >= SCREEN_WIDTH)
        return false;
    bool *is_white = canvas_ink(canvas, (Point){pose.place, arrow->y / CELL});
    uint8_t *shaft = canvas_smudge(canvas, (Point){pose.place, arrow->y});
    bool kills = *is_white && *shaft;
    *is_white = true;
    *shaft = UINT8_MAX;
    for (int side = -1; side <= 1; side += 2) {
        int y = arrow->y + side;
        y += floor_div(y, CELL) == arrow->y / CELL ? 0 : side * ASTRAY;
        if (y >= 0 && y < CANVAS_HEIGHT)
            *canvas_smudge(canvas, (Point){pose.place, y}) = (uint8_t)arrow->values[ARROW_FEATHERS];
    }
    return kills;
}

/* Drawing a rope is slow, and matters only to what is drawn after it. */
static bool is_followed(const Replica *replica, const Pose *poses, int number)
{
    for (int i = number + 1; i < replica->entity_count; i++) {
        if (replica->entities[i].kind != ENTITY_ARROW || poses[i].place < SCREEN_WIDTH)
            return true;
    }
    return false;
}

static Fate draw_entity(Replica *replica, Cast cast, int number, const Ground *grounds,
                        bool has_all_items)
{
    const Entity *entity = &replica->entities[number];
    Canvas *canvas = &replica->canvas;
    Pose *pose = &cast.poses[number];
    switch (entity->kind) {
    case ENTITY_HOUSEKEEPER:
        if (has_all_items)
            return cast.willy->x / CELL < entity->values[HOUSEKEEPER_BED] ? IN_BED : STAYED;
        return draw_standing(canvas, entity) ? DIED : STAYED;
    case ENTITY_ORNAMENT:
        draw_standing(canvas, entity);
        return STAYED;
    case ENTITY_ARROW:
        return draw_arrow(canvas, entity, *pose) ? DIED : STAYED;
    case ENTITY_ROPE:
        tether_carry(entity, pose, replica->curve, canvas, cast.willy, grounds);
        if (is_followed(replica, cast.poses, number))
            tether_draw(entity, *pose, replica->curve, canvas);
        return STAYED;
    default:
        return draw_guardian(canvas, entity, *pose) ? DIED : STAYED;
    }
}

static void turn_belts(Replica *replica, uint8_t *turns)
{
    int pixels = (*turns - replica->belt_turns) * STRIDE;
    for (int i = 0; i < replica->belt_count; i++)
        canvas_turn_belt(&replica->canvas, replica->belts[i].cell, pixels * replica->belts[i].way);
    replica->belt_turns = *turns;
    *turns = (uint8_t)((*turns + 1) % (CELL / STRIDE));
}

Fate replica_draw(Replica *replica, Cast cast, const Ground *grounds, bool has_all_items)
{
    canvas_wipe(&replica->canvas);
    if (replica->belt_count > 0)
        turn_belts(replica, cast.belt_turns);
    if (draw_willy(replica, cast.willy, grounds))
        return DIED;
    Fate fate = STAYED;
    for (int i = 0; i < replica->entity_count && fate != DIED; i++) {
        Fate brought = draw_entity(replica, cast, i, grounds, has_all_items);
        fate = brought == STAYED ? fate : brought;
    }
    return fate;
}
