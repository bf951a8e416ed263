#include "jsw/tape_game.h"

#include "jsw/roaming.h"
#include "jsw/tape_room.h"

#include <stdlib.h>

/* Addresses. Those below the items are operands in the game's code. */
enum {
    LIVES = 34785,
    START_Y = 34790,
    START_ROOM = 34795,
    START_CELL = 34800,
    MARIA_ROOM = 38200,
    MARIA_PAGE = 38237,
    BED_END = 38268,
    TOILET_ROOM = 38302,
    WILLY_PAGE = 38482,
    DISGUISE_ROOM = 38487,
    DISGUISE_PAGE = 38491,
    FIRST_ITEM = 41983,
    ITEMS = 41984,
    TOILET_FRAMES = 42496,
    FIRST_CELL = 23552,
};

enum { ITEM_SLOTS = 256, ROOM_BITS = TAPE_ROOMS - 1, HALF_A_PAGE = MEMORY_PAGE / 2 };

static const Direction exit_order[] = {LEFT, RIGHT, UP, DOWN};

typedef struct Tape {
    const Memory *memory;
    const uint8_t *bytes; /* the memory's */
    World *world;
    Diagnostics *diagnostics;
    bool is_taken[TAPE_ROOMS];
    int screens[TAPE_ROOMS]; /* of those taken */
    TapeRoom rooms[TAPE_ROOMS];
} Tape;

static const uint8_t *bytes_of_room(const Tape *tape, int number)
{
    return &tape->bytes[(ptrdiff_t)(FIRST_ROOM_PAGE + number) * MEMORY_PAGE];
}

static void take_room(Tape *tape, int number)
{
    if (number >= TAPE_ROOMS || tape->is_taken[number])
        return;
    tape->is_taken[number] = true;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        take_room(tape, bytes_of_room(tape, number)[ROOM_EXITS + i]);
}

static void add_items(const Tape *tape, const TapeRoom *from, int number)
{
    for (int i = tape->bytes[FIRST_ITEM]; i < ITEM_SLOTS; i++) {
        int first = tape->bytes[ITEMS + i];
        int cell = (first >> 7) * ITEM_SLOTS + tape->bytes[ITEMS + ITEM_SLOTS + i];
        if ((first & ROOM_BITS) != number)
            continue;
        if (from->room->tiles[cell].id == TILE_AIR)
            from->room->tiles[cell].id = TILE_ITEM;
        else
            room_add_thing(tape->world, from->room, THING_ITEM, room_cell(from->room, cell));
    }
}

/* Willy, Maria and the toilet. Our sprites start with the frames that face left. Willy's own page
 * has those in its second half, and his disguise's page in its first. */
static void add_household(const Tape *tape, const TapeRoom *from, int number)
{
    const uint8_t *bytes = tape->bytes;
    tape_add_sprite(from, jsw_thing_kinds[THING_START].art,
                    number == bytes[DISGUISE_ROOM] ? bytes[DISGUISE_PAGE] * MEMORY_PAGE
                                                   : bytes[WILLY_PAGE] * MEMORY_PAGE + HALF_A_PAGE,
                    SPRITE_FRAMES);
    if (number == bytes[MARIA_ROOM]) {
        tape_add_sprite(from, jsw_thing_kinds[THING_MARIA].art,
                        bytes[MARIA_PAGE] * MEMORY_PAGE + HALF_A_PAGE, SPRITE_FRAMES / 2);
        Thing *maria = room_add_thing(tape->world, from->room, THING_MARIA, (Point){14, 11});
        maria->values[HOUSEKEEPER_BED] = min_int(bytes[BED_END], SCREEN_WIDTH);
    } else if (number == bytes[TOILET_ROOM]) {
        tape_add_sprite(from, jsw_thing_kinds[THING_TOILET].art, TOILET_FRAMES, 2);
        room_add_thing(tape->world, from->room, THING_TOILET, (Point){28, 13});
    }
}

/* An exit beyond the last room leads where its low bits say, if that room is in the game. */
static void link_exits(const Tape *tape, const TapeRoom *from)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        int next = from->bytes[ROOM_EXITS + i] & ROOM_BITS;
        Exit *way_out = &from->room->exits[exit_order[i]];
        way_out->room = tape->is_taken[next] ? tape->screens[next] : NO_ROOM;
        way_out->name = tape->is_taken[next] ? tape->world->rooms[way_out->room].name : NULL;
    }
}

/* The lowest place on a floor, until a better one is known. */
static Point any_start(const Room *room)
{
    for (int cell = room_area(room) - 2 * SCREEN_WIDTH - 2; cell >= 0; cell--) {
        const Tile *head = &room->tiles[cell];
        bool is_clear = cell % SCREEN_WIDTH < SCREEN_WIDTH - 1;
        for (int i = 0; i < 4; i++)
            is_clear &= head[i / 2 * SCREEN_WIDTH + i % 2].id == TILE_AIR;
        const Tile *below = &head[(ptrdiff_t)2 * SCREEN_WIDTH];
        if (is_clear && below->id == below[1].id &&
            (below->id == TILE_FLOOR || below->id == TILE_WALL))
            return room_cell(room, cell);
    }
    return (Point){SCREEN_WIDTH / 2, 0};
}

static void add_screens(Tape *tape)
{
    World *world = tape->world;
    for (int number = 0; number < TAPE_ROOMS; number++) {
        tape->screens[number] = world->room_count;
        if (tape->is_taken[number])
            jsw_add_screen(world, arena_printf(world->arena, world->schema->name_format, number));
    }
    for (int number = 0; number < TAPE_ROOMS; number++) {
        if (!tape->is_taken[number])
            continue;
        Room *room = &world->rooms[tape->screens[number]];
        TapeRoom *from = &tape->rooms[number];
        *from = (TapeRoom){tape->memory, bytes_of_room(tape, number),           world,
                           room,         jsw_make_spectrum(world->arena, room), tape->diagnostics};
        tape_lay_room(from);
        add_household(tape, from, number);
        tape_add_entities(from);
        add_items(tape, from, number);
        link_exits(tape, from);
        room->things[0].at = any_start(room);
    }
}

/* Unused rooms hold whatever was in memory, which is seldom a title. */
static bool is_rubbish(const TapeRoom *from)
{
    int strange = 0;
    for (int i = 0; i < TITLE_LENGTH; i++)
        strange += from->bytes[ROOM_TITLE + i] < ' ' || from->bytes[ROOM_TITLE + i] > INT8_MAX;
    return strange > TITLE_LENGTH / 4;
}

static void check_room(const Tape *tape, int number, unsigned open_sides)
{
    const TapeRoom *from = &tape->rooms[number];
    if (!tape->memory->is_loaded[FIRST_ROOM_PAGE + number])
        tape_warn(from,
                  "an exit, an item or the start is for this room, which the file does not have");
    else if (is_rubbish(from))
        tape_warn(from, "an exit, an item or the start is for this room, which looks like rubbish");
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const Exit *way_out = &from->room->exits[exit_order[i]];
        if (from->bytes[ROOM_EXITS + i] >= TAPE_ROOMS && open_sides >> exit_order[i] & 1)
            tape_warn(from, "the %s exit leads to room %d, and the last is %d; it %s%s",
                      direction_names[exit_order[i]], from->bytes[ROOM_EXITS + i], TAPE_ROOMS - 1,
                      way_out->name ? "is taken for " : "is closed",
                      way_out->name ? way_out->name : "");
    }
}

/* How well a foothold would do as a start: on firm ground, and out of every guardian's way. */
static int merit_of(const World *world, const Room *room, Point head)
{
    enum { FIRM = 1, SAFE = 2 };
    int merit = FIRM | SAFE;
    for (int x = head.x; x < head.x + 2; x++) {
        int id = room->tiles[room_index(room, (Point){x, head.y + 2})].id;
        if ((room->spectrum->alike[id] | 1U << id) & (1U << TILE_BELT_LEFT | 1U << TILE_BELT_RIGHT))
            merit &= ~FIRM;
    }
    for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
        const int *values = thing->values;
        Role role = thing_kind(world, thing)->role;
        bool shares_rows = abs(head.y - thing->at.y) <= 2;
        bool is_near = abs(head.x - thing->at.x) <= 2;
        if (thing->kind == THING_1984_HORIZONTAL)
            is_near =
                shares_rows &&
                (is_near || (head.x + 2 >= values[GUARDIAN_FROM] && head.x <= values[GUARDIAN_TO]));
        else if (role == ROLE_ARROW)
            is_near = thing->at.y == head.y || thing->at.y == head.y + 1;
        else if (role != ROLE_ENEMY)
            is_near = role == ROLE_HOUSEKEEPER && is_near && shares_rows;
        merit &= is_near ? ~SAFE : ~0;
    }
    return merit;
}

static void choose_start(const World *world, Room *room, const Roaming *roaming)
{
    int best = -1;
    if (roaming->is_entered)
        room->things[0].at = roaming->entry;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (Point head = {0, y}; head.x < SCREEN_WIDTH && roaming->footholds[y] >> head.x;
             head.x++) {
            if (!roaming_stands_at(roaming, head))
                continue;
            int merit = (merit_of(world, room, head) + 1) * room_area(room) -
                        point_distance(head, roaming->entry);
            room->things[0].at = merit > best ? head : room->things[0].at;
            best = max_int(best, merit);
        }
    }
}

/* A tape has one start, but any screen may be played from. The others' are near their ways in. */
static void check_rooms_and_choose_starts(const Tape *tape)
{
    World *world = tape->world;
    Arena *arena = arena_new();
    const Roaming *roamings = jsw_roam(arena, world);
    for (int number = 0; number < TAPE_ROOMS; number++) {
        int screen = tape->screens[number];
        if (!tape->is_taken[number])
            continue;
        check_room(tape, number, roamings[screen].open_sides);
        if (screen != world->first_room)
            choose_start(world, &world->rooms[screen], &roamings[screen]);
    }
    arena_free(arena);
}

static bool find_start(const Tape *tape, const char *shown, Point *head)
{
    int room = tape->bytes[START_ROOM];
    int cell = memory_word(tape->memory, START_CELL) - FIRST_CELL;
    *head = (Point){cell % SCREEN_WIDTH, cell / SCREEN_WIDTH};
    if (room >= TAPE_ROOMS || !tape->memory->is_loaded[FIRST_ROOM_PAGE + room]) {
        report_error(tape->diagnostics, spot_of_file(shown),
                     "the game starts in room %d, which the file does not have", room);
        return false;
    }
    if (cell < 0 || head->y >= SCREEN_HEIGHT - 1) {
        report_error(tape->diagnostics, spot_of_file(shown),
                     "the game starts outside the screen, at address %d; expected %d to %d",
                     FIRST_CELL + cell, FIRST_CELL,
                     FIRST_CELL + (SCREEN_HEIGHT - 1) * SCREEN_WIDTH - 1);
        return false;
    }
    if (tape->bytes[START_Y] != 2 * CELL * head->y)
        report_warning(tape->diagnostics, spot_of_file(shown),
                       "the start's height, %d, does not go with its row, %d; the row counts",
                       tape->bytes[START_Y], head->y);
    return true;
}

World *tape_game_of(const Memory *memory, const char *shown, Arena *arena, Diagnostics *diagnostics)
{
    const uint8_t *bytes = memory->bytes;
    Tape tape = {memory, bytes, jsw_world_new(arena), diagnostics};
    Point start;
    if (!find_start(&tape, shown, &start))
        return NULL;
    World *world = tape.world;
    world->source.shown = shown;
    take_room(&tape, bytes[START_ROOM]);
    for (int i = bytes[FIRST_ITEM]; i < ITEM_SLOTS; i++)
        take_room(&tape, bytes[ITEMS + i] & ROOM_BITS);
    if (bytes[MARIA_ROOM] >= TAPE_ROOMS || !tape.is_taken[bytes[MARIA_ROOM]])
        report_warning(diagnostics, spot_of_file(shown),
                       "the bed is in room %d, to which no exit leads; the last item wins instead",
                       bytes[MARIA_ROOM]);
    add_screens(&tape);

    world->first_room = tape.screens[bytes[START_ROOM]];
    world->rooms[world->first_room].things[0].at = start;
    tape.rooms[bytes[START_ROOM]].rules->lives = bytes[LIVES];
    check_rooms_and_choose_starts(&tape);
    return world;
}
