#include "pictures.h"

#include "support/picture.h"

static Tile tile_of(char symbol, int x, int y)
{
    enum {
        MOVER_1_4 = SNET_MOVERS + 6,
        STEADY = RIGHT << MOVER_DIRECTION_SHIFT | 1 << MOVER_SPEED_SHIFT
    };
    static const uint8_t ids[128] = {
        ['#'] = SNET_BLOCK,         ['`'] = SNET_SLOPES,        ['/'] = SNET_SLOPES + 1,
        ['b'] = SNET_SLOPES + 5,    ['B'] = SNET_SLOPES + 9,    ['f'] = SNET_SLOPES + 13,
        ['G'] = SNET_SLOPES + 17,   ['_'] = SNET_HALVES,        ['-'] = SNET_ONE_WAY,
        ['^'] = SNET_SPIKES,        ['~'] = SNET_BOUNCY,        ['%'] = SNET_DESTROYABLE,
        ['S'] = SNET_SAVEPOINT,     ['M'] = MOVER_1_4,          ['+'] = SNET_WIRES + WIRE_CROSS,
        ['l'] = SNET_INPUTS,        ['u'] = SNET_INPUTS + 1,    ['D'] = SNET_OUTPUTS,
        ['Z'] = SNET_OUTPUTS + 1,   ['*'] = SNET_OUTPUTS + 2,   ['J'] = SNET_POWER_UPS,
        ['Q'] = SNET_POWER_UPS + 1, ['H'] = SNET_POWER_UPS + 2, ['1'] = SNET_POWER_UPS + 3,
        ['2'] = SNET_POWER_UPS + 4, ['3'] = SNET_POWER_UPS + 5, ['a'] = SNET_PICKUPS,
        ['h'] = SNET_PICKUPS + 1,   ['i'] = SNET_PICKUPS + 2,
    };
    int id = symbol == 'X' ? x : symbol == 'Y' ? y : ids[(int)symbol];
    return (Tile){(uint16_t)id, symbol == 'M' ? STEADY : 0};
}

static int whole_screens(int cells)
{
    return (cells + SNET_SCREEN - 1) / SNET_SCREEN * SNET_SCREEN;
}

Room *add_pictured_room(World *world, Point screen, const char *picture, int x, int y)
{
    int width = picture_size(picture).x;
    int height = picture_size(picture).y;
    assert_int_equal(strlen(picture), height * (width + 1));
    Room *room = world_add_room(world, NULL, (Point){whole_screens(width), whole_screens(height)});
    room->place = point_scale(screen, SNET_SCREEN);
    for (int i = 0; i < width * height; i++) {
        Point cell = {i % width, room->size.y - height + i / width};
        room->tiles[room_index(room, cell)] = tile_of(picture[i + i / width], x, y);
    }
    return room;
}

World *pictured_world(const char *picture, int x, int y)
{
    World *world = snet_world_new(test_arena());
    add_pictured_room(world, (Point){1, 1}, picture, x, y);
    return world;
}

Trial *play_picture(const char *picture, int x, int y, const char *fields)
{
    return trial_start(&snet_engine, pictured_world(picture, x, y), fields);
}

Trial *play_armed(const char *picture, int x, int y, Weapon weapon)
{
    int i = 0;
    while (snet_characters[i / WEAPON_SLOTS].weapons[i % WEAPON_SLOTS] != weapon)
        i++;
    return play_picture(picture, x, y,
                        arena_printf(test_arena(), "character=%s powers=weapon%d",
                                     snet_character_names[i / WEAPON_SLOTS], i % WEAPON_SLOTS + 1));
}

Game *game_of(Trial *trial)
{
    return snet_game_of(trial->run);
}

Hero *hero_of(Trial *trial)
{
    return &game_of(trial)->state->hero;
}

Point place_of(Trial *trial)
{
    return trial_status(trial).at;
}

Foe *foe_of(Trial *trial, int id)
{
    int kind =
        id >= SNET_ENEMIES ? FOE_FIRST_ENEMY + id - SNET_ENEMIES : FOE_AIRCRAFT + id - SNET_BOSSES;
    for (Foe *foe = game_of(trial)->foes; foe < snet_foes_end(game_of(trial)); foe++) {
        if (foe->kind == kind)
            return foe;
    }
    return NULL;
}

int count_foes(Trial *trial)
{
    int count = 0;
    for (const Foe *foe = game_of(trial)->foes; foe < snet_foes_end(game_of(trial)); foe++)
        count += foe->kind != FOE_NONE;
    return count;
}

void kill_all(Trial *trial)
{
    Game *game = game_of(trial);
    for (int i = 0; count_foes(trial) > 0; i = (i + 1) % game->foe_limit) {
        if (game->foes[i].kind)
            snet_kill_foe(game, &game->foes[i]);
    }
}

int count_shots(Trial *trial, ShotKind kind)
{
    int count = 0;
    for (int i = 0; i < MAX_SHOTS; i++)
        count += game_of(trial)->state->shots[i].kind == kind;
    return count;
}

int rise_during(Trial *trial, const char *script)
{
    Script parsed = script_of(script);
    int start = place_of(trial).y;
    int highest = start;
    for (int i = 0; i < parsed.count; i++) {
        trial_tick(trial, parsed.ticks[i]);
        highest = min_int(highest, place_of(trial).y);
    }
    return start - highest;
}

void wait_for(Trial *trial, EventKind kind, int most_ticks)
{
    int before = trial->events[kind];
    for (int i = 0; i < most_ticks && trial->events[kind] == before; i++)
        trial_tick(trial, 0);
    if (trial->events[kind] == before)
        fail_msg("no '%s' within %d ticks", event_name(kind), most_ticks);
}

int count_marks(Trial *trial, MarkKind kind, const char *art)
{
    const View *view = trial_view(trial);
    int count = 0;
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++)
        count += mark->kind == kind && (!art || strcmp(mark->art, art) == 0);
    return count;
}
