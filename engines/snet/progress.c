/* Where play starts, and the fields that go on from here. Beside "room" and "place":
 *
 *     character   scout, soldier or spy
 *     powers      those of jump, speed, health, weapon1, weapon2 and weapon3 that he has
 *     weapon      the one in his hand, from 1 to 3
 *     savepoint   "ROOM,X,Y"; without a "place" that fits, play starts there
 *     fallback    the last savepoint with a floor under it, if "savepoint" has none
 *     beaten      a "ROOM,X,Y" for each boss
 *     levers      likewise for each lever that is on
 *     visited     the rooms on the map
 *
 * Lists are separated by spaces. */
#include "base/reader.h"
#include "base/text.h"
#include "snet/hero.h"
#include "snet/weapons.h"

#include <string.h>

static const char *const power_names[POWER_UP_COUNT] = {"jump",    "speed",   "health",
                                                        "weapon1", "weapon2", "weapon3"};

static const Spelling spelling = {',', ',', ' '};

static const char *field_text(const Fields *fields, const char *key)
{
    const char *text = fields_get(fields, key);
    return text ? text : "";
}

static Role role_at(const World *world, Place place)
{
    return place.room == NO_ROOM ? ROLE_NONE
                                 : room_kind_at(world, &world->rooms[place.room], place.cell)->role;
}

static void read_visited(Game *game, const Fields *fields)
{
    Reader reader = reader_of_line(fields_get(fields, "visited"));
    for (int number = 0; reader_take_int(&reader, &number);) {
        if (number >= 1 && number <= game->world->room_count)
            bitset_add(game->visited, number - 1);
    }
}

static void read_hero(State *state, const Fields *fields)
{
    for (int i = 0; i < CHARACTER_COUNT; i++) {
        if (text_compare(field_text(fields, "character"), snet_character_names[i]) == 0)
            state->character = (uint8_t)i;
    }
    for (int i = 0; i < POWER_UP_COUNT; i++)
        state->powers |= (strstr(field_text(fields, "powers"), power_names[i]) != NULL) << i;
    state->hero.slot = (uint8_t)(fields_int(fields, "weapon", 1, WEAPON_SLOTS, 1) - 1);
    snet_next_weapon(state);
    if (state->powers >> POWER_WEAPON_1 == 0)
        state->hero.slot = 0;
}

/* How good a cell is to start in, from the worst to the best. */
enum { IS_UNFIT, IS_FREE, IS_FLOOR, IS_SAVEPOINT };

static int worth_of(const World *world, const Room *room, Point cell)
{
    const TileKind *kind = room_kind_at(world, room, cell);
    if (kind->role == ROLE_SAVEPOINT)
        return IS_SAVEPOINT;
    if (kind->traits & (TRAIT_SOLID | TRAIT_DEADLY) || kind->role == ROLE_MOVER ||
        kind->role == ROLE_ENEMY || kind->role == ROLE_BOSS)
        return IS_UNFIT;
    return fill_of(room_kind_at(world, room, point_step(cell, DOWN))) ? IS_FLOOR : IS_FREE;
}

static Place start_of_room(const World *world, int number)
{
    const Room *room = &world->rooms[number];
    Place start = {number};
    for (int i = 0, best = IS_UNFIT; i < room_area(room) && best < IS_SAVEPOINT; i++) {
        int worth = worth_of(world, room, room_cell(room, i));
        if (worth > best) {
            best = worth;
            start.cell = room_cell(room, i);
        }
    }
    return start;
}

/* The savepoint that a field names, or else the start of a room, or else that of the world. */
static Place savepoint_of(const World *world, const char *field, int room)
{
    Reader reader = reader_of_line(field);
    Place saved;
    if (reader_take_place(&reader, world, &saved) && role_at(world, saved) == ROLE_SAVEPOINT)
        return saved;
    for (int i = 0; i < world->room_count && room == NO_ROOM; i++) {
        if (room_count_tiles(world, &world->rooms[i], ROLE_SAVEPOINT) > 0)
            room = i;
    }
    return start_of_room(world, room == NO_ROOM ? 0 : room);
}

/* The room has to be entered to know: its doors and movers decide too. */
static bool try_place(Game *game, int room, Point corner)
{
    Box box = box_at(corner, (Point){HERO_WIDTH, HERO_HEIGHT});
    Box inside = box_at((Point){-HERO_WIDTH / 2, -HERO_HEIGHT / 2},
                        point_scale(game->world->rooms[room].size, TILE));
    if (!box_contains(inside, corner))
        return false;
    snet_place_hero(game, room, box);
    return !terrain_blocks(game->terrain, box);
}

void snet_start(Run *run, const Fields *fields)
{
    Game *game = run->cache;
    snet_lay_out(game, run->state);
    run->stale = false;
    read_hero(game->state, fields);
    game->state->bosses_left =
        game->bosses.count - collection_read(&game->bosses, fields, "beaten", spelling);
    collection_read(&game->levers, fields, "levers", spelling);
    read_visited(game, fields);

    int room = world_find_room(game->world, field_text(fields, "room"));
    Place savepoint = savepoint_of(game->world, fields_get(fields, "savepoint"), room);
    if (!snet_has_floor(game->world, savepoint)) {
        snet_set_savepoint(game,
                           savepoint_of(game->world, fields_get(fields, "fallback"), NO_ROOM));
        game->state->fallback = game->state->savepoint;
    }
    snet_set_savepoint(game, savepoint);
    Point corner;
    if (!fields_point(fields, "place", &corner) ||
        !try_place(game, room == NO_ROOM ? savepoint.room : room, corner))
        snet_return_to_savepoint(game, false);
}

static void write_savepoint(Fields *fields, const char *key, const World *world,
                            Savepoint savepoint)
{
    Place place = snet_place_of(world, savepoint);
    fields_set(fields, key, "%d,%d,%d", place.room + 1, place.cell.x, place.cell.y);
}

static void set_list(Fields *fields, const char *key, const Buffer *list)
{
    if (list->size > 0)
        fields_set(fields, key, "%s", list->data + 1);
}

void snet_progress(Run *run, Fields *fields)
{
    const Game *game = snet_game_of(run);
    const State *state = game->state;
    Buffer powers = {.arena = fields->arena};
    Buffer visited = {.arena = fields->arena};
    for (int i = 0; i < POWER_UP_COUNT; i++) {
        if (snet_has_power(state, (PowerUp)i))
            buffer_printf(&powers, " %s", power_names[i]);
    }
    for (int i = 0; i < game->world->room_count; i++) {
        if (bitset_has(game->visited, i))
            buffer_printf(&visited, " %d", i + 1);
    }

    fields_set(fields, "room", "%s", game->room->name);
    fields_set(fields, "character", "%s", snet_character_names[state->character]);
    fields_set(fields, "weapon", "%d", state->hero.slot);
    set_list(fields, "powers", &powers);
    write_savepoint(fields, "savepoint", game->world, state->savepoint);
    if (memcmp(&state->savepoint, &state->fallback, sizeof state->fallback) != 0)
        write_savepoint(fields, "fallback", game->world, state->fallback);
    collection_write(&game->bosses, fields, "beaten", spelling);
    set_list(fields, "visited", &visited);
    collection_write(&game->levers, fields, "levers", spelling);
}
