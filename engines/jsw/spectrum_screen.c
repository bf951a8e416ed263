#include "jsw/spectrum_screen.h"

#include "rules/conveyor.h"

static void list_entities(SpectrumScreen *screen, OutlineCache *outlines, const World *world,
                          const Room *room, bool that_stand)
{
    for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
        Role role = thing_kind(world, thing)->role;
        bool stands = role == ROLE_HOUSEKEEPER || role == ROLE_ORNAMENT;
        if (role != ROLE_START && role != ROLE_ITEM && stands == that_stand)
            *ARENA_PUSH(outlines->arena, screen->entities, screen->entity_count) =
                entity_of(outlines, world, room, thing);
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

static void list_belts(SpectrumScreen *screen, Arena *arena, const World *world, const Room *room)
{
    for (int index = 0; index < room_area(room); index++) {
        const TileKind *kind = room_kind(world, room, index);
        bool is_reached = false;
        for (int i = 0; kind->traits & TRAIT_CONVEYS && !is_reached && i < screen->entity_count;
             i++)
            is_reached = may_reach(&screen->entities[i], room_cell(room, index));
        if (is_reached)
            *ARENA_PUSH(arena, screen->belts, screen->belt_count) =
                (Belt){room_cell(room, index), conveyor_pull(kind)};
    }
}

SpectrumScreen *spectrum_screen_new(OutlineCache *outlines, const World *world, const Room *room)
{
    SpectrumScreen *screen = ARENA_NEW(outlines->arena, SpectrumScreen, 1);
    const Outline *willy =
        outline_of(outlines, world, room, room_find_thing(world, room, ROLE_START));
    screen->willy = costume_new(outlines->arena, willy, willy->frame_count < SLOTS);
    screen->curve = &room->spectrum->curve;
    screen->entities = ARENA_NEW(outlines->arena, Entity, 0);
    list_entities(screen, outlines, world, room, true);
    list_entities(screen, outlines, world, room, false);
    list_belts(screen, outlines->arena, world, room);
    canvas_lay(&screen->canvas, world, room);
    return screen;
}

/* His height is a byte, in which the rows below the screen are also those above it. A rope can
 * leave him there. If he is no longer on it he then falls out at the bottom, unless he jumps. */
StepEnd spectrum_move_willy(Willy *willy, const Ground *grounds, Buttons buttons)
{
    StepEnd end = STAYED;
    if (willy->mode == ON_ROPE) {
        spectrum_rope_heed(willy, buttons);
    } else {
        willy->y = (int16_t)(willy->y < 0 ? willy->y + CANVAS_HEIGHT : willy->y);
        end = willy_move(willy, grounds, buttons);
    }
    if (end != STAYED || (willy->y >= 0 && willy->y <= LOWEST_Y))
        return end;
    willy->fallen = 0;
    if (willy_leave(willy, grounds, UP))
        return ENTERED;
    willy->y = 0;
    return STAYED;
}

/* He turns the ink of air white, but underfoot only if he reaches into it. A killer is known by its
 * colours, so air that is a killer too is harmless once he has changed them. */
static bool draw_willy(SpectrumScreen *screen, const Willy *willy, const Ground *grounds)
{
    int y = willy_box(willy, grounds).y;
    int rows = y % CELL == 0 ? 2 : 3;
    Point head = willy_cell(willy);
    bool dies = false;
    for (int row = 0; row < 3; row++) {
        for (Point cell = {head.x, head.y + row}; cell.x < head.x + 2; cell.x++) {
            unsigned nature = ground_at(&grounds[willy->room], cell);
            bool *is_white = canvas_ink(&screen->canvas, cell);
            if (nature & NATURE_AIR && row < rows && !*is_white)
                *is_white = true;
            else if (nature & NATURE_KILLER)
                dies = true;
        }
    }
    canvas_stamp(&screen->canvas, &screen->willy->stamps[willy_slot(willy)], head.x, y);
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
static bool is_followed(const SpectrumScreen *screen, const Pose *poses, int number)
{
    for (int i = number + 1; i < screen->entity_count; i++) {
        if (screen->entities[i].kind != ENTITY_ARROW || poses[i].place < SCREEN_WIDTH)
            return true;
    }
    return false;
}

static StepEnd draw_entity(SpectrumScreen *screen, SpectrumState state, int number,
                           const Ground *grounds, bool has_all_items)
{
    const Entity *entity = &screen->entities[number];
    Canvas *canvas = &screen->canvas;
    Pose *pose = &state.poses[number];
    switch (entity->kind) {
    case ENTITY_HOUSEKEEPER:
        if (has_all_items)
            return state.willy->x / CELL < entity->values[HOUSEKEEPER_BED] ? IN_BED : STAYED;
        return draw_standing(canvas, entity) ? DIED : STAYED;
    case ENTITY_ORNAMENT:
        draw_standing(canvas, entity);
        return STAYED;
    case ENTITY_ARROW:
        return draw_arrow(canvas, entity, *pose) ? DIED : STAYED;
    case ENTITY_ROPE:
        spectrum_rope_carry(entity, pose, screen->curve, canvas, state.willy, grounds);
        if (is_followed(screen, state.poses, number))
            spectrum_rope_draw(entity, *pose, screen->curve, canvas);
        return STAYED;
    default:
        return draw_guardian(canvas, entity, *pose) ? DIED : STAYED;
    }
}

static void turn_belts(SpectrumScreen *screen, uint8_t *turns)
{
    int pixels = (*turns - screen->belt_turns) * STRIDE;
    for (int i = 0; i < screen->belt_count; i++)
        canvas_turn_belt(&screen->canvas, screen->belts[i].cell, pixels * screen->belts[i].way);
    screen->belt_turns = *turns;
    *turns = (uint8_t)((*turns + 1) % (CELL / STRIDE));
}

StepEnd spectrum_draw(SpectrumScreen *screen, SpectrumState state, const Ground *grounds,
                      bool has_all_items)
{
    canvas_wipe(&screen->canvas);
    if (screen->belt_count > 0)
        turn_belts(screen, state.belt_turns);
    if (draw_willy(screen, state.willy, grounds))
        return DIED;
    StepEnd end = STAYED;
    for (int i = 0; i < screen->entity_count && end != DIED; i++) {
        StepEnd result = draw_entity(screen, state, i, grounds, has_all_items);
        end = result == STAYED ? end : result;
    }
    return end;
}
