#include "editor/model/drafts.h"

#include "base/hash.h"
#include "editor/model/cells.h"
#include "editor/model/own_tiles.h"
#include "levels/level_save.h"

Draft *draft_of(Level *level)
{
    assert_non_null(level->world);
    /* The pointer that is kept tells the leak checker that it is still in use. */
    return *ARENA_NEW(test_arena(), Draft *, 1) = draft_new(level);
}

Draft *starter_draft(const char *game)
{
    return draft_of(level_starter(game_find(game)));
}

Tile tile_called(const Draft *draft, const char *label)
{
    int id = 0;
    while (strcmp(tile_label(&draft->world.palette[id]), label) != 0)
        assert_true(++id < draft->world.palette_size);
    return tile_new(&draft->world, id);
}

Thing thing_called(const Draft *draft, const char *name, Point at)
{
    int kind = 0;
    while (strcmp(draft->world.schema->thing_kinds[kind].name, name) != 0)
        assert_true(++kind < draft->world.schema->thing_kind_count);
    Thing thing = thing_new(&draft->world, kind);
    thing.at = at;
    return thing;
}

const char *label_at(const Draft *draft, Point cell)
{
    return tile_label(room_kind_at(&draft->world, draft_room(draft), cell));
}

/* A file keeps the order of things only within each kind. */
static void write_things(Buffer *out, const World *world, const Room *room, int kind)
{
    for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
        if (thing->kind != kind)
            continue;
        buffer_printf(out, "\n%s: %s %d,%d to %d,%d", room->name, thing_kind(world, thing)->name,
                      thing->at.x, thing->at.y, thing->to.x, thing->to.y);
        buffer_printf(out, " wears %d;", thing->sprite);
        for (int i = 0; i < MAX_PROPERTIES; i++)
            buffer_printf(out, " %d", thing->values[i]);
    }
}

static void write_hash(Buffer *out, const char *what, const void *data, size_t size)
{
    buffer_printf(out, "\n%s %llx", what, (unsigned long long)hash_bytes(0, (Bytes){data, size}));
}

static void write_room(Buffer *out, const World *world, const Room *room)
{
    unsigned parts = world->schema->parts;
    buffer_printf(out, "\n%s: %dx%d at %d,%d colour %d song %d exits", room->name, room->size.x,
                  room->size.y, room->place.x, room->place.y, room->colour, room->music);
    for (int i = 0; i < EXIT_COUNT; i++)
        buffer_printf(out, " %d", room->exits[i].room);
    const char *const texts[] = {room->title, room->author, room->info};
    for (int i = 0; i < COUNT(texts) && parts & PART_TITLE; i++)
        buffer_printf(out, " '%s'", texts[i] ? texts[i] : "");
    uint64_t tiles = 0;
    for (int i = 0; i < room_area(room); i++) {
        const TileKind *kind = room_kind(world, room, i);
        tiles = tile_is_own(world, room->tiles[i].id)
                    ? hash_add(hash_text(tiles, kind->name), kind->traits)
                    : hash_pair(tiles, kind->code, room->tiles[i].param);
    }
    write_hash(out, "tiles", &tiles, sizeof tiles);
    for (int kind = 0; kind < world->schema->thing_kind_count; kind++)
        write_things(out, world, room, kind);
    write_hash(out, "graphics", room->graphics, room->graphic_count * sizeof(Graphic));
    for (const Sprite *sprite = room->sprites; sprite < room->sprites + room->sprite_count;
         sprite++)
        write_hash(out, sprite->name, sprite->shades, sprite->frame_count * sizeof *sprite->shades);
    for (const Layer *layer = room->layers; layer < room->layers + room->layer_count; layer++) {
        write_hash(out, "layer", layer, offsetof(Layer, figures));
        write_hash(out, "figures", layer->figures, layer->figure_count * sizeof(Figure));
    }
}

const char *world_text(Arena *arena, const World *world)
{
    Buffer out = {.arena = arena};
    for (int i = 0; i < world->room_count; i++)
        write_room(&out, world, &world->rooms[i]);
    return out.data;
}

void expect_same_text(const char *actual, const char *expected)
{
    size_t line = 0;
    size_t at = 0;
    for (; actual[at] && actual[at] == expected[at]; at++)
        line = actual[at] == '\n' ? at + 1 : line;
    if (actual[at] != expected[at])
        fail_msg("found    %.*s\nexpected %.*s", (int)strcspn(actual + line, "\n"), actual + line,
                 (int)strcspn(expected + line, "\n"), expected + line);
}

Level *reloaded(const Draft *draft)
{
    Diagnostics diagnostics = {.arena = arena_new()};
    Files files =
        level_files(draft->game, &draft->world, draft->levels[0].level->path, &diagnostics);
    assert_string_equal(messages_of(&diagnostics), "");
    Level *level = level_of_files(&files);
    arena_free(diagnostics.arena);
    assert_non_null(level->world);
    return level;
}
