#include "editor/screen/swatches.h"

#include "base/hash.h"
#include "editor/model/cells.h"
#include "editor/model/properties.h"
#include "ui/specimen.h"

static uint64_t look_of(const Draft *draft)
{
    const Room *room = draft_room(draft);
    uint64_t look =
        hash_add(hash_add(1, (uintptr_t)draft->world.palette), (uintptr_t)draft->world.assets);
    look =
        hash_add(hash_pair(look, room->colour, room->spectrum != NULL), (uintptr_t)room->colours);
    look =
        hash_bytes(look, (Bytes){(const char *)room->sprites, room->sprite_count * sizeof(Sprite)});
    return hash_bytes(look,
                      (Bytes){(const char *)room->graphics, room->graphic_count * sizeof(Graphic)});
}

/* As near to the art's own pixels as leaves room for many. */
static int size_for(const World *world)
{
    enum { CROWDED_SWATCH = 24 };
    int art = world->schema->tile_size / max_int(1, world->schema->art_zoom);
    int largest = world->palette_size <= FEW_SWATCHES ? LARGEST_SWATCH : CROWDED_SWATCH;
    return 2 * art <= largest ? 2 * art : min_int(art, largest);
}

/* It goes after the last of its group. Gives its pixels, to be filled. */
static Rgb *add_swatch(Swatches *swatches, Swatch swatch)
{
    Swatch *items = swatches->items;
    int place = swatches->count;
    for (int i = 0; swatch.group && i < swatches->count; i++) {
        if (items[i].group && strcmp(items[i].group, swatch.group) == 0)
            place = i + 1;
    }
    memmove(&items[place + 1], &items[place], (size_t)(swatches->count++ - place) * sizeof swatch);
    items[place] = swatch;
    return items[place].pixels;
}

static void add_thing(Swatches *swatches, Gallery *gallery, View *view, int id)
{
    Thing thing = thing_new(view->world, id);
    Rgb *pixels = add_swatch(swatches, (Swatch){true, id, thing_kind(view->world, &thing)->name});
    specimen_of_thing(gallery, view, &thing, swatches->size, pixels);
}

static bool is_offered(const World *world, int id)
{
    const TileKind *kind = &world->palette[id];
    return id == 0 ||
           (kind->code != NO_CODE && (kind->art || kind->graphic) &&
            world_find_tile(world, kind->code) == id && !tiles_are_one_family(kind - 1, kind));
}

static void add_tile(Swatches *swatches, Gallery *gallery, const View *view, int id)
{
    const TileKind *kind = &view->world->palette[id];
    const Schema *schema = view->world->schema;
    specimen_of_tile(gallery, view, id, 1, &swatches->colours[id]);
    if (!is_offered(view->world, id))
        return;
    Rgb *pixels = add_swatch(swatches, (Swatch){false, id, tile_label(kind),
                                                schema->group_of ? schema->group_of(kind) : NULL});
    specimen_of_tile(gallery, view, id, swatches->size, pixels);
}

void swatches_update(Swatches *swatches, const Draft *draft)
{
    const World *world = &draft->world;
    uint64_t look = look_of(draft);
    if (look == swatches->look)
        return;
    swatches_close(swatches);
    Arena *arena = arena_new();
    *swatches = (Swatches){
        arena,
        look,
        size_for(world),
        ARENA_NEW(arena, Swatch, world->palette_size + world->schema->thing_kind_count),
        .colours = ARENA_NEW(arena, Rgb, world->palette_size),
    };
    Gallery *gallery = gallery_new(world);
    View *view = view_new(arena);
    view_room(view, world, draft->room);
    for (int kind = 0; kind < world->schema->thing_kind_count; kind++) {
        if (room_admits(view->room, &world->schema->thing_kinds[kind]))
            add_thing(swatches, gallery, view, kind);
    }
    for (int id = 0; id < world->palette_size; id++)
        add_tile(swatches, gallery, view, id);
    gallery_free(gallery);
}

void swatches_close(Swatches *swatches)
{
    arena_free(swatches->arena);
}

int swatches_find(const Swatches *swatches, bool is_thing, int id)
{
    int found = 0;
    for (int i = 0, nearest = -1; i < swatches->count; i++) {
        const Swatch *swatch = &swatches->items[i];
        if (swatch->is_thing == is_thing && swatch->id <= id && swatch->id > nearest) {
            nearest = swatch->id;
            found = i;
        }
    }
    return found;
}

static bool has_word(const char *text, const char *word, size_t length)
{
    while (text && *text && SDL_strncasecmp(text, word, length) != 0)
        text++;
    return text && *text;
}

bool swatch_matches(const Swatch *swatch, const char *words)
{
    for (words += strspn(words, " "); *words; words += strspn(words, " ")) {
        size_t length = strcspn(words, " ");
        if (!has_word(swatch->label, words, length) && !has_word(swatch->group, words, length))
            return false;
        words += length;
    }
    return true;
}
