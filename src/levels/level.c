#include "levels/level.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/reader.h"
#include "base/text.h"
#include "levels/finder.h"

Level *level_new(const char *given)
{
    Arena *arena = arena_new();
    Level *level = ARENA_NEW(arena, Level, 1);
    given = arena_copy_string(arena, given);
    *level = (Level){
        .arena = arena,
        .given = given,
        .path = given,
        .shown = given,
        .title = text_printable(arena, bytes_of(path_name(given))),
        .diagnostics = {.arena = arena},
        .watch = {.arena = arena},
        .named_room = NO_ROOM,
    };
    return level;
}

static bool keep_first_level(void *context, Finding finding)
{
    if (finding.game)
        *(Finding *)context = finding;
    return !finding.game;
}

typedef struct Owner {
    Pack *pack;
    Finding finding;
} Owner;

static bool keep_owner(void *context, Finding finding)
{
    Owner *owner = context;
    bool is_owner = finding_owns_anchor(owner->pack, finding);
    if (is_owner)
        owner->finding = finding;
    return !is_owner;
}

/* A folder that is a level itself stays so, whatever other levels lie about in it. */
static Finding level_of_folder(Pack *pack)
{
    Owner owner = {pack};
    find_levels(pack, pack->anchor, DEEPEST_LEVEL, keep_first_level, &owner.finding);
    if (owner.finding.game && !finding_owns_anchor(pack, owner.finding))
        find_levels(pack, pack->anchor, 1, keep_owner, &owner);
    return owner.finding;
}

static const char *signatures(Arena *arena)
{
    Buffer list = {.arena = arena};
    for (const Game *game = games; game < games + game_count; game++) {
        for (int i = 0; game_format(game, i); i++) {
            bool is_last = game == games + game_count - 1 && !game_format(game, i + 1);
            if (list.size > 0)
                buffer_printf(&list, "%s", is_last ? " or " : ", ");
            buffer_printf(&list, "%s", game_format(game, i)->signature);
        }
    }
    return buffer_bytes(&list).data;
}

static void report_stranger(Level *level, Pack *pack, Finding finding)
{
    Source source;
    if (finding.disowned)
        report_error(&level->diagnostics, spot_of_file(level->given), "%s", finding.disowned);
    else if (pack_read(pack, pack->anchor, MAX_FILE_SIZE, pack->arena, &level->diagnostics,
                       &source) &&
             expect_plain_text(&source, &level->diagnostics))
        report_error(&level->diagnostics, spot_in_text(&source, 0),
                     "this is not a level of any game that wuplay knows; expected %s",
                     signatures(pack->arena));
}

/* The level that the pack's anchor names. */
static Finding choose_level(Level *level, Pack *pack)
{
    Finding finding = {0};
    if (anchor_is_file(pack)) {
        finding = identify_file(pack, pack->anchor);
        if (!finding.game)
            report_stranger(level, pack, finding);
        return finding;
    }
    finding = level_of_folder(pack);
    if (!finding.game)
        report_error(
            &level->diagnostics, spot_of_file(level->given),
            "there is no level in here, down to the limit of %d folders; expected a file with %s",
            DEEPEST_LEVEL, signatures(pack->arena));
    return finding;
}

/* Mounts a folder higher up instead, for a format that reads beside its level. */
static Mount *climb(Level *level, Mount *mount, Finding *finding)
{
    Arena *arena = level->arena;
    const char *container = arena_copy_string(arena, mount->container);
    const char *above = container;
    for (int i = folders_missing_above(*finding); i > 0; i--)
        above = path_folder(arena, above);
    const char *way_down = path_within(container, above);
    const char *anchor = path_join(arena, way_down, mount->pack.anchor);
    finding->path = path_join(arena, way_down, finding->path);
    mount_close(mount);

    return mount_open(above, level->given, anchor, &level->watch, &level->diagnostics);
}

Level *level_open(const char *path)
{
    Level *level = level_new(path);
    Mount *mount = mount_path(path, &level->watch, &level->diagnostics);
    Finding finding = mount ? choose_level(level, &mount->pack) : (Finding){0};
    if (finding.game && !mount->is_zip && folders_missing_above(finding) > 0)
        mount = climb(level, mount, &finding);
    if (!mount)
        return level;
    if (finding.game) {
        mount->contents = 0;
        load_finding(level, &mount->pack, mount->container, finding);
    }
    level->is_zipped = mount->is_zip;
    level->contents = mount->contents;
    mount_close(mount);
    return level;
}

Level *level_of_files(const Files *files)
{
    Level *level = level_new(files->items[0].path);
    Pack *pack = pack_of_files(&(Files){level->arena, files->items, files->count});
    Finding finding = identify_file(pack, level->given);
    if (finding.game) {
        load_finding(level, pack, "", finding);
    } else {
        pack->given = pack->anchor = level->given;
        report_stranger(level, pack, finding);
    }
    return level;
}

void level_close(Level *level)
{
    if (level)
        arena_free(level->arena);
}

Level *level_reopen_if_changed(Level *level)
{
    if (!watch_changed(&level->watch))
        return NULL;
    /* Where a folder was given, it may have gained another first level. */
    Level *fresh = level_open(level->is_folder ? level->given : level->shown);
    if (fresh->contents == level->contents) {
        level_close(fresh);
        return NULL;
    }
    level->contents = fresh->contents;
    for (int i = level->watch.count; i < fresh->watch.count; i++)
        watch_add(&level->watch, fresh->watch.items[i].path);
    return fresh;
}

typedef struct Successor {
    const Level *level;
    const char *name;
} Successor;

static bool keep_successor(void *context, Finding finding)
{
    Successor *successor = context;
    const char *name = path_name(finding.path);
    if (finding.game == successor->level->game && finding.depth == 0 &&
        text_compare(name, path_name(successor->level->path)) > 0)
        successor->name = name;
    return !successor->name;
}

const char *level_next(const Level *level, Arena *arena)
{
    const char *folder = path_folder(arena, level->path);
    Mount *mount = level->is_folder ? NULL : mount_path(folder, NULL, &(Diagnostics){arena});
    if (!mount)
        return NULL;
    Successor successor = {level};
    find_levels(&mount->pack, mount->pack.anchor, 0, keep_successor, &successor);
    const char *next = successor.name ? path_join(arena, folder, successor.name) : NULL;
    mount_close(mount);
    return next;
}

static uint64_t hash_pixels(uint64_t hash, const uint8_t *pixels, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = pixels[i] ? hash_add(hash, i) : hash;
    return hash_add(hash, count);
}

/* Those of a room's pictures on which play depends. */
static uint64_t hash_shapes(uint64_t hash, const Room *room)
{
    for (const Sprite *sprite = room->sprites;
         sprite && sprite < room->sprites + room->sprite_count; sprite++)
        hash = hash_pixels(hash, (const uint8_t *)sprite->shades,
                           (size_t)sprite->frame_count * sizeof *sprite->shades);
    if (!room->spectrum)
        return hash;
    for (int i = 0; i < room->graphic_count; i++) {
        const Graphic *graphic = &room->graphics[i];
        hash = hash_pixels(hash, (const uint8_t *)graphic->pixels, sizeof graphic->pixels);
        hash = hash_add(hash, graphic->colours[GRAPHIC_COLOURS - 1]);
    }
    return hash_bytes(hash, (Bytes){(const char *)room->spectrum, sizeof *room->spectrum});
}

/* Only what a file says goes in, never our own numbering, which may change between releases. */
static uint64_t hash_room(uint64_t hash, const World *world, const Room *room)
{
    hash = hash_pair(hash, room->size.x, room->size.y);
    hash = hash_pair(hash, room->place.x, room->place.y);
    for (int i = 0; i < room_area(room); i++)
        hash = hash_pair(hash, world->palette[room->tiles[i].id].code, room->tiles[i].param);
    for (int i = 0; i < EXIT_COUNT; i++)
        hash = hash_pair(hash, i, room->exits[i].room);
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *thing = &room->things[i];
        hash = hash_text(hash, thing_kind(world, thing)->name);
        hash = hash_pair(hash_pair(hash, thing->at.x, thing->at.y), thing->to.x, thing->to.y);
        for (int value = 0; value < thing_kind(world, thing)->property_count; value++)
            hash = hash_pair(hash, value, thing->values[value]);
        if (thing->sprite)
            hash = hash_add(hash, (uint64_t)thing->sprite);
    }
    return hash_shapes(hash, room);
}

uint64_t world_fingerprint(const World *world)
{
    uint64_t hash = 0;
    for (int i = 0; i < world->room_count; i++)
        hash = hash_room(hash, world, &world->rooms[i]);
    return hash;
}
