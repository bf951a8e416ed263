/* Maps play in order, or through a main level whose teleporters lead to the others. */
#include "george/state.h"

#include "base/reader.h"

#include <string.h>

/* A new map waits for the rest of the move that led there. */
enum { ARRIVAL_TICKS = MOVE_TICKS - 1 };

static void find_teleporters(Cache *cache, const World *world)
{
    const Room *room = &world->rooms[MAIN_LEVEL];
    int count = 0;
    for (int i = 0; i < room_area(room) && count + 1 < world->room_count; i++) {
        if (room_kind(world, room, i)->role == ROLE_EXIT)
            cache->teleporters[++count] = room_cell(room, i);
    }
    cache->has_main_level = count > 1 && cache->playable & room_bit(MAIN_LEVEL);
}

static size_t lay_out(Cache *cache, void *state)
{
    Layout layout = {state};
    LAYOUT_TAKE(&layout, State, 1);
    grid_lay_out(cache->grid, &layout);
    cache->main_memory =
        layout_take(&layout, cache->has_main_level ? grid_memory_size(cache->grid) : 0);
    return layout.size;
}

size_t george_prepare(Run *run)
{
    const World *world = run->world;
    Cache *cache = run->cache = ARENA_NEW(run->arena, Cache, 1);
    for (int i = 0; i < world->room_count; i++) {
        const Room *room = &world->rooms[i];
        if (room_find_thing(world, room, ROLE_START) && room_count_tiles(world, room, ROLE_EXIT))
            cache->playable |= room_bit(i);
    }
    find_teleporters(cache, world);
    cache->grid = grid_new(run, world->palette, KEEP_TILES, 1);
    cache->grid->table = &george_occupants;
    cache->grid->game = run;
    return lay_out(cache, NULL);
}

void george_catch_up(Run *run)
{
    State *state = run->state;
    Cache *cache = run->cache;
    grid_catch_up(cache->grid, state->room);
    grid_place(cache->grid, GEORGE, OCCUPANT_HERO, george_cell(state));
    cache->motion = (Motion){0};
    run->stale = false;
}

int george_teleporter_at(const Run *run, Point cell)
{
    const Cache *cache = run->cache;
    for (int room = MAIN_LEVEL + 1; room < run->world->room_count; room++) {
        if (point_equal(cache->teleporters[room], cell))
            return room;
    }
    return NO_ROOM;
}

uint64_t george_maps_to_clear(const Run *run)
{
    const State *state = run->state;
    const Cache *cache = run->cache;
    return cache->playable & ~state->cleared & ~room_bit(MAIN_LEVEL);
}

static int next_playable(const Run *run, int from)
{
    const Cache *cache = run->cache;
    for (int room = from; room < run->world->room_count; room++) {
        if (cache->playable & room_bit(room))
            return room;
    }
    return NO_ROOM;
}

static Cast cast_of(const World *world, const Grid *grid, Point george)
{
    const Room *room = grid->room;
    Cast cast = {.x = (uint8_t)george.x, .y = (uint8_t)george.y};
    for (int i = 0; i < room_area(room); i++) {
        Role role = world->palette[grid->loose[i] | grid->fixed[i]].role;
        cast.diamonds += role == ROLE_ITEM || role == ROLE_CAGE;
    }
    for (int i = 0; i < room->thing_count && cast.feeler_count < MOST_FEELERS; i++) {
        const Thing *thing = &room->things[i];
        if (thing_kind(world, thing)->role == ROLE_FEELER)
            cast.feelers[cast.feeler_count++] = (Feeler){(uint8_t)thing->at.x, (uint8_t)thing->at.y,
                                                         (uint8_t)thing->values[FEELER_HEADING]};
    }
    return cast;
}

/* Sets a map up as it was drawn. George's cell is emptied, unless it holds a teleporter. */
static void set_up(Run *run, int number, Point george)
{
    State *state = run->state;
    const Cache *cache = run->cache;
    state->room = (uint8_t)number;
    grid_enter(cache->grid, number);
    for (int i = MAIN_LEVEL + 1; george_on_main_level(run) && i < run->world->room_count; i++) {
        if (!(george_maps_to_clear(run) & room_bit(i)))
            grid_clear_front(cache->grid, cache->teleporters[i]);
    }
    if (grid_fixed(cache->grid, george)->role != ROLE_EXIT)
        grid_clear_front(cache->grid, george);
    state->cast = cast_of(run->world, cache->grid, george);
    george_catch_up(run);
}

static Point start_of(const World *world, int room)
{
    return room_find_thing(world, &world->rooms[room], ROLE_START)->at;
}

void george_restart_map(Run *run)
{
    const State *state = run->state;
    set_up(run, state->room, start_of(run->world, state->room));
}

/* He can only come back by clearing the map, so the teleporter under him goes now. */
static void put_main_level_aside(Run *run)
{
    State *state = run->state;
    Cache *cache = run->cache;
    grid_clear_front(cache->grid, george_cell(state));
    state->main_cast = state->cast;
    memcpy(cache->main_memory, cache->grid->memory, grid_memory_size(cache->grid));
}

static void return_to_main_level(Run *run)
{
    State *state = run->state;
    const Cache *cache = run->cache;
    memcpy(cache->grid->memory, cache->main_memory, grid_memory_size(cache->grid));
    memset(cache->main_memory, 0, grid_memory_size(cache->grid));
    state->cast = state->main_cast;
    state->main_cast = (Cast){0};
    state->room = MAIN_LEVEL;
    george_catch_up(run);
}

void george_pause(State *state, Doing doing, int ticks)
{
    state->doing = (uint8_t)doing;
    state->pause = (uint8_t)(ticks + wrap(-(state->clock + ticks), MOVE_TICKS));
    state->digger = (Digger){0};
}

/* Where the teleporter that he is in leads; NO_ROOM if it ends the game. */
static int destination(const Run *run)
{
    const State *state = run->state;
    const Cache *cache = run->cache;
    if (george_on_main_level(run))
        return george_teleporter_at(run, george_cell(state));
    if (state->one_map)
        return NO_ROOM;
    if (cache->has_main_level)
        return george_maps_to_clear(run) & ~room_bit(state->room) ? MAIN_LEVEL : NO_ROOM;
    return next_playable(run, state->room + 1);
}

Outcome george_take_exit(Run *run)
{
    State *state = run->state;
    Cache *cache = run->cache;
    int next = destination(run);
    if (next == NO_ROOM) {
        cache->motion = (Motion){0};
        cache->grid->occupants[GEORGE].glide = (Glide){0};
        george_emit(run, EVENT_WIN, george_cell(state));
        return WON;
    }
    if (next == MAIN_LEVEL) {
        state->cleared |= room_bit(state->room);
        return_to_main_level(run);
    } else {
        if (george_on_main_level(run))
            put_main_level_aside(run);
        set_up(run, next, start_of(run->world, next));
    }
    george_pause(state, ARRIVING, ARRIVAL_TICKS);
    run->event_count = 0; /* The others were placed in the map that he has left. */
    george_emit(run, EVENT_TELEPORT, george_cell(state));
    george_emit(run, EVENT_ENTER, george_cell(state));
    return PLAYING;
}

/* The field "cleared" lists map numbers, as in "2,5". A list of them all would leave no game. */
static void read_cleared(Run *run, const char *list)
{
    State *state = run->state;
    Reader reader = reader_of_line(list);
    for (int map = 0; reader_take_int(&reader, &map); reader_take(&reader, ',')) {
        if (map > MAIN_LEVEL + 1 && map <= run->world->room_count)
            state->cleared |= room_bit(map - 1);
    }
    if (!george_maps_to_clear(run))
        state->cleared = 0;
}

/* The cell that "place" names if it is empty or earth, and otherwise the map's start. */
static Point starting_cell(const World *world, int number, const Fields *fields)
{
    const Room *room = &world->rooms[number];
    Point cell;
    if (number == fields_room(fields, world) && fields_cell(fields, world, &cell)) {
        const TileKind *kind = room_kind_at(world, room, cell);
        if (room_contains(room, cell) && (!kind->name || kind->traits & TRAIT_DIGGABLE))
            return cell;
    }
    return start_of(world, number);
}

void george_start(Run *run, const Fields *fields)
{
    State *state = run->state;
    Cache *cache = run->cache;
    lay_out(cache, state);
    state->lives = (uint8_t)fields_int(fields, "lives", 1, MOST_LIVES, FIRST_LIVES);
    int room = next_playable(run, fields_room(fields, run->world));
    if (room == NO_ROOM)
        room = run->world->first_room;

    const char *cleared = fields_get(fields, "cleared");
    if (cleared && cache->has_main_level)
        read_cleared(run, cleared);
    if (state->cleared & room_bit(room))
        room = MAIN_LEVEL;

    bool beyond_main_level = cache->has_main_level && room != MAIN_LEVEL;
    state->one_map =
        fields_get(fields, "room") && !cleared && (beyond_main_level || !cache->has_main_level);
    if (beyond_main_level && !state->one_map) {
        set_up(run, MAIN_LEVEL, cache->teleporters[room]);
        put_main_level_aside(run);
    }
    set_up(run, room, starting_cell(run->world, room, fields));
}

void george_progress(Run *run, Fields *fields)
{
    const State *state = run->state;
    fields_set(fields, "room", "%s", run->world->rooms[state->room].name);
    fields_set(fields, "lives", "%d", state->lives > 0 ? state->lives : FIRST_LIVES);
    if (state->one_map)
        return;
    Buffer list = {.arena = fields->arena};
    for (int room = 0; room < run->world->room_count; room++) {
        if (state->cleared & room_bit(room))
            buffer_printf(&list, "%s%d", list.size > 0 ? "," : "", room + 1);
    }
    fields_set(fields, "cleared", "%s", list.size > 0 ? list.data : "none");
}
