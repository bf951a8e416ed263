/* A room's list of entities, as things. What would have made the game write outside its screen is
 * left out, or cut off, with a warning. */
#include "jsw/tape_room.h"

#include <stdio.h>
#include <string.h>

enum { ENTITIES = 40960, ENTITY_SIZE = 8, MOST_ENTITIES = 8, END = 255, CURVE = 33536 };
enum { UNUSED, HORIZONTAL, VERTICAL, ROPE, ARROW, TYPE_BITS = 7, GOES_RIGHT = 0x80 };
enum { FRAME_SHIFT = 5, COLUMN_BITS = 31, FIRST_SPRITE_PAGE = 130 };
enum { SCREEN_PIXELS = SCREEN_HEIGHT * CELL, LOWEST = SCREEN_PIXELS - SPRITE_SIDE };

/* Its bytes, with the one that the room supplies. Heights and speeds are doubled. */
typedef struct Entity {
    const TapeRoom *from;
    int number;
    uint8_t bytes[ENTITY_SIZE];
} Entity;

static void warn(const Entity *entity, const char *what, const char *fault)
{
    tape_warn(entity->from, "the %s (entity %d) %s", what, entity->number, fault);
}

static Thing *add_thing(const Entity *entity, int kind, int column, int y)
{
    return room_add_thing(entity->from->world, entity->from->room, kind, (Point){column, y / CELL});
}

static Thing *add_guardian(const Entity *entity, int kind)
{
    const uint8_t *bytes = entity->bytes;
    char name[SPRITE_NAME_SIZE];
    snprintf(name, sizeof name, "page-%d", bytes[5]);
    if (bytes[5] < FIRST_SPRITE_PAGE || !entity->from->memory->is_loaded[bytes[5]])
        warn(entity, "guardian", "takes its frames from where the tape has none");
    Thing *guardian = add_thing(entity, kind, bytes[2] & COLUMN_BITS, bytes[3] / 2);
    guardian->sprite = tape_add_sprite(entity->from, name, bytes[5] * MEMORY_PAGE, SPRITE_FRAMES);
    guardian->values[GUARDIAN_COLOUR] = tape_colour(bytes[1], bytes[1] & 8);
    guardian->values[GUARDIAN_LOWER] = bytes[3] / 2 % CELL;
    guardian->values[GUARDIAN_MASK] = bytes[1] >> FRAME_SHIFT;
    guardian->values[GUARDIAN_BASE] = bytes[2] >> FRAME_SHIFT;
    return guardian;
}

static void add_horizontal(const Entity *entity)
{
    const uint8_t *bytes = entity->bytes;
    int *values = add_guardian(entity, THING_1984_HORIZONTAL)->values;
    bool goes_right = bytes[0] & GOES_RIGHT;
    values[GUARDIAN_DIRECTION] = goes_right;
    values[GUARDIAN_FROM] = min_int(bytes[6] + 1, NEVER_TURNS);
    values[GUARDIAN_TO] = min_int(bytes[7] + 1, NEVER_TURNS);
    values[GUARDIAN_PHASE] = bytes[0] >> FRAME_SHIFT & 3;
    values[GUARDIAN_GLIDES] = false;

    int column = bytes[2] & COLUMN_BITS;
    bool misses_its_end = goes_right ? column > bytes[7] : column < bytes[6];
    if (bytes[3] / 2 > LOWEST)
        warn(entity, "guardian", "hangs off the bottom of the screen");
    else if (misses_its_end || bytes[6] > bytes[7] || max_int(column, bytes[7]) >= SCREEN_WIDTH - 1)
        warn(entity, "guardian", "goes off the side of the screen, and comes back at the other");
}

/* It may overshoot either end, and above the screen is below it. Its first two turns tell. */
static bool stays_on_screen(const Thing *guardian)
{
    const int *values = guardian->values;
    int y = guardian->at.y * CELL + values[GUARDIAN_LOWER];
    int speed = values[GUARDIAN_DIRECTION] ? values[GUARDIAN_SPEED] : -values[GUARDIAN_SPEED];
    for (int step = 0; step < 2 * SCREEN_PIXELS; step++) {
        y = wrap(y + speed, SCREEN_PIXELS);
        bool is_low = y >= values[GUARDIAN_TO];
        speed = is_low || y <= values[GUARDIAN_FROM] ? -speed : speed;
        y = is_low ? y : max_int(y, values[GUARDIAN_FROM]);
        if (y > LOWEST)
            return false;
    }
    return guardian->at.x < SCREEN_WIDTH - 1;
}

static void add_vertical(const Entity *entity)
{
    enum { FLIPS = 1 << 3, EVERY_STEP = 1 << 4 };
    const uint8_t *bytes = entity->bytes;
    Thing *guardian = add_guardian(entity, THING_1984_VERTICAL);
    int *values = guardian->values;
    bool goes_up = bytes[4] > INT8_MAX;
    values[GUARDIAN_DIRECTION] = !goes_up;
    values[GUARDIAN_SPEED] = (goes_up ? UINT8_MAX + 1 - bytes[4] : bytes[4]) / 2;
    values[GUARDIAN_FROM] = bytes[6] / 2;
    values[GUARDIAN_TO] = (bytes[7] + 1) / 2;
    values[GUARDIAN_PACE] = bytes[0] & EVERY_STEP ? 1 : 2;
    values[GUARDIAN_PHASE] =
        (bytes[0] >> FRAME_SHIFT) * values[GUARDIAN_PACE] + !(bytes[0] & (FLIPS | EVERY_STEP));
    if (bytes[6] % 2)
        warn(entity, "guardian", "has an odd byte for its top, which is rounded");
    else if (!stays_on_screen(guardian))
        warn(entity, "guardian", "goes off the screen");
}

static void add_arrow(const Entity *entity)
{
    const uint8_t *bytes = entity->bytes;
    int y = bytes[2] / 2;
    int *values = add_thing(entity, THING_1984_ARROW, 0, y)->values;
    bool goes_right = bytes[0] & GOES_RIGHT;
    values[GUARDIAN_DIRECTION] = goes_right;
    values[ARROW_LOWER] = y % CELL;
    values[ARROW_DELAY] =
        wrap(goes_right ? RIGHTWARD_START - bytes[4] : bytes[4] - LEFTWARD_START, ARROW_LOOP);
    for (int x = 0; x < CELL; x++)
        values[ARROW_FEATHERS] |= (bytes[6] >> (CELL - 1 - x) & 1) << x;
    if (y % CELL == (y < SCREEN_PIXELS / 2 ? 0 : CELL - 1))
        warn(entity, "arrow", "has feathers that would land outside the screen's memory");
}

static void copy_curve(const Entity *entity)
{
    const uint8_t *table = &entity->from->memory->bytes[CURVE];
    Curve *curve = &entity->from->rules->curve;
    bool is_odd = false;
    memcpy(curve->across, table, CURVE_LENGTH);
    for (int i = 0; i < CURVE_LENGTH; i++) {
        curve->down[i] = table[CURVE_LENGTH + i] / 2;
        is_odd |= table[CURVE_LENGTH + i] % 2;
    }
    if (is_odd)
        warn(entity, "rope", "has a curve with an odd byte for a step down, which is rounded");
}

/* Whether it is on the screen hanging straight, and at either end of its swing. */
static bool rope_fits(const Thing *rope, const Curve *curve)
{
    int across = 0;
    int down = 0;
    for (int dot = 0; dot < rope->values[ROPE_LENGTH]; dot++) {
        across += curve->across[(dot + rope->values[ROPE_TURN]) % CURVE_LENGTH];
        down += curve->down[dot % CURVE_LENGTH];
    }
    int x = rope->at.x * CELL;
    return down < SCREEN_PIXELS && across <= x && x + across < SCREEN_WIDTH * CELL;
}

static void add_rope(const Entity *entity)
{
    const uint8_t *bytes = entity->bytes;
    if (bytes[2] >= SCREEN_WIDTH) {
        warn(entity, "rope", "hangs beside the screen, and is left out");
        return;
    }
    Thing *rope = add_thing(entity, THING_1984_ROPE, bytes[2], 0);
    rope->values[ROPE_LENGTH] = bytes[4];
    rope->values[ROPE_DIRECTION] = (bytes[0] & GOES_RIGHT) != 0;
    rope->values[ROPE_SWING] = bytes[1];
    rope->values[ROPE_TURN] = min_int(bytes[7], CURVE_LENGTH);
    copy_curve(entity);
    if (!rope_fits(rope, &entity->from->rules->curve))
        warn(entity, "rope", "swings off the screen");
}

/* Types 5 and 6 move and are drawn as 1 and 2 are. */
static int type_of(const Entity *entity)
{
    int type = entity->bytes[0] & TYPE_BITS;
    return type == ARROW + HORIZONTAL || type == ARROW + VERTICAL ? type - ARROW : type;
}

static void add_entity(const Entity *entity)
{
    const uint8_t *bytes = entity->bytes;
    int type = type_of(entity);
    int heights = type == ARROW ? bytes[2] : type == VERTICAL ? bytes[3] | bytes[4] : bytes[3];
    if (type == ROPE)
        add_rope(entity);
    else if (type > ARROW)
        warn(entity, "guardian", "is of no known type, and is left out");
    else if (type != UNUSED && heights % 2)
        warn(
            entity, type == ARROW ? "arrow" : "guardian",
            "is left out: it has an odd byte for a height, with which it would overwrite the game");
    else if (type == HORIZONTAL)
        add_horizontal(entity);
    else if (type == VERTICAL)
        add_vertical(entity);
    else if (type == ARROW)
        add_arrow(entity);
}

/* A rope keeps its counts in two bytes of the next entity, which only an arrow can spare. */
static void follow_rope(Entity *entity, const Entity *rope)
{
    if ((type_of(entity) == UNUSED || type_of(entity) == ARROW) && entity->bytes[3] % 2 == 0)
        return;
    warn(rope, "rope", "shared two bytes with the next entity in 1984; they may play differently");
    if (type_of(entity) != ROPE)
        entity->bytes[1] = rope->bytes[4];
}

void tape_add_entities(const TapeRoom *from)
{
    Entity before = {0};
    const uint8_t *listed = &from->bytes[ROOM_ENTITIES];
    for (int i = 0; i < MOST_ENTITIES && listed[0] != END; i++, listed += 2) {
        Entity entity = {from, listed[0] & INT8_MAX};
        memcpy(entity.bytes, &from->memory->bytes[ENTITIES + entity.number * ENTITY_SIZE],
               ENTITY_SIZE);
        entity.bytes[2] = listed[1];
        if (entity.bytes[0] == END)
            return;
        if (type_of(&before) == ROPE)
            follow_rope(&entity, &before);
        add_entity(&entity);
        before = entity;
    }
}
