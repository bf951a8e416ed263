#include "ui/guide.h"

#include "base/text.h"
#include "player/room_titles.h"
#include "ui/specimen.h"

#include <string.h>

enum { PIXELS = ILLUSTRATION_SIZE * ILLUSTRATION_SIZE, MOST_ROOMS_SEARCHED = 64 };

typedef struct Illustrator {
    Arena *arena;
    const World *world;
    const GuideEntry *entries;
    int room;
    Gallery *gallery;
    View *view;
    IllustratedGuide guide; /* begins with a row for each entry */
} Illustrator;

/* -1 if there is none. */
static int entry_about(const GuideEntry *entries, const char *subject)
{
    for (int i = 0; subject && entries[i].subjects; i++) {
        for (const char *at = entries[i].subjects; *at; at += *at == '|') {
            size_t length = strcspn(at, "|");
            if (length == strlen(subject) && strncmp(at, subject, length) == 0)
                return i;
            at += length;
        }
    }
    return -1;
}

static const char *sentence_of_traits(Arena *arena, unsigned traits)
{
    static const struct {
        Trait trait;
        const char *words;
    } phrases[] = {
        {TRAIT_DEADLY, "kills at a touch"},
        {TRAIT_COLLECTIBLE, "can be collected"},
        {TRAIT_SOLID, "is solid"},
        {TRAIT_FLOOR, "can be stood on"},
        {TRAIT_DIGGABLE, "can be dug away"},
        {TRAIT_PUSHABLE, "can be pushed"},
        {TRAIT_COASTS, "rolls on once pushed"},
        {TRAIT_FALLS, "falls"},
        {TRAITS_ROUND, "lets things roll off"},
        {TRAIT_SLIPPERY, "is slippery"},
        {TRAIT_BOUNCY, "is bouncy"},
        {TRAIT_DESTROYABLE, "can be destroyed"},
        {TRAIT_LIQUID, "is liquid"},
        {TRAIT_CLIMBABLE, "can be climbed"},
        {TRAIT_CONVEYS, "carries things along"},
        {TRAIT_WIRED, "is worked by a wire"},
    };
    Buffer text = {.arena = arena};
    for (int i = 0; i < COUNT(phrases); i++) {
        if (!(traits & phrases[i].trait))
            continue;
        traits &= ~(unsigned)phrases[i].trait;
        buffer_printf(&text, "%s%s",
                      text.size == 0 ? "It "
                      : traits       ? ", "
                                     : " and ",
                      phrases[i].words);
    }
    buffer_printf(&text, text.size > 0 ? "." : "Only scenery.");
    return text.data;
}

static GuideRow *row_for(Illustrator *illustrator, const char *label, const char *name,
                         unsigned traits)
{
    IllustratedGuide *guide = &illustrator->guide;
    int entry = entry_about(illustrator->entries, label);
    entry = entry >= 0 ? entry : entry_about(illustrator->entries, name);
    if (entry >= 0)
        return &guide->rows[entry];
    Arena *arena = illustrator->arena;
    const char *title = capitalised(arena, text_printable(arena, bytes_of(label ? label : name)));
    GuideRow *row = ARENA_PUSH(arena, guide->rows, guide->count);
    *row = (GuideRow){title, sentence_of_traits(arena, traits), .is_from_traits = true};
    return row;
}

static void add_picture(Illustrator *illustrator, GuideRow *row, const Rgb pixels[PIXELS])
{
    for (int i = 0; i < row->picture_count; i++) {
        if (memcmp(row->pictures[i], pixels, PIXELS * sizeof *pixels) == 0)
            return;
    }
    if (row->picture_count < MOST_ILLUSTRATIONS)
        row->pictures[row->picture_count++] =
            arena_copy_list(illustrator->arena, pixels, PIXELS, sizeof *pixels);
}

static void look_at_room(Illustrator *illustrator, int room)
{
    if (illustrator->view->room != &illustrator->world->rooms[room])
        view_room(illustrator->view, illustrator->world, room);
}

/* Each room has its own graphics, and may have left blank those that it does not use. */
static int room_with_tile(const World *world, int first, int id)
{
    for (int i = 0;
         world->palette[id].graphic && i < min_int(world->room_count, MOST_ROOMS_SEARCHED); i++) {
        const Room *room = &world->rooms[(first + i) % world->room_count];
        for (int cell = 0; cell < room_area(room); cell++) {
            if (room->tiles[cell].id == id)
                return (int)(room - world->rooms);
        }
    }
    return first;
}

static void add_tile(Illustrator *illustrator, int id)
{
    const TileKind *kind = &illustrator->world->palette[id];
    if (!kind->art && !kind->graphic)
        return;
    GuideRow *row = row_for(illustrator, kind->label, kind->name, kind->traits);
    Rgb pixels[PIXELS];
    if (row->picture_count == MOST_ILLUSTRATIONS)
        return;
    look_at_room(illustrator, room_with_tile(illustrator->world, illustrator->room, id));
    specimen_of_tile(illustrator->gallery, illustrator->view, id, ILLUSTRATION_SIZE, pixels);
    add_picture(illustrator, row, pixels);
}

static void add_thing(Illustrator *illustrator, GuideRow *row, int room, const Thing *thing)
{
    Rgb pixels[PIXELS];
    look_at_room(illustrator, room);
    specimen_of_thing(illustrator->gallery, illustrator->view, thing, ILLUSTRATION_SIZE, pixels);
    add_picture(illustrator, row, pixels);
}

/* Enemies of one kind may wear many pictures, so a few rooms each show their first. */
static void add_things(Illustrator *illustrator, int kind)
{
    const World *world = illustrator->world;
    const ThingKind *of_kind = &world->schema->thing_kinds[kind];
    GuideRow *row = row_for(illustrator, NULL, of_kind->name, 0);
    int wanted = of_kind->role == ROLE_ENEMY ? MOST_ILLUSTRATIONS
                                             : min_int(row->picture_count + 1, MOST_ILLUSTRATIONS);
    for (int i = 0;
         i < min_int(world->room_count, MOST_ROOMS_SEARCHED) && row->picture_count < wanted; i++) {
        int number = (illustrator->room + i) % world->room_count;
        const Room *room = &world->rooms[number];
        int first = room_next_thing(room, kind, 0);
        if (first < room->thing_count)
            add_thing(illustrator, row, number, &room->things[first]);
    }
    Thing usual = thing_new(world, kind);
    if (row->picture_count == 0 && room_admits(&world->rooms[illustrator->room], of_kind))
        add_thing(illustrator, row, illustrator->room, &usual);
}

IllustratedGuide guide_of(Arena *arena, const World *world, int room)
{
    const GuideText *text = world->schema->guide;
    Arena *scratch = arena_new();
    Illustrator illustrator = {arena,
                               world,
                               text->entries,
                               room,
                               gallery_new(world),
                               view_new(scratch),
                               {text->goal, text->advice}};
    IllustratedGuide *guide = &illustrator.guide;
    for (const GuideEntry *entry = text->entries; entry->subjects; entry++)
        *ARENA_PUSH(arena, guide->rows, guide->count) = (GuideRow){entry->title, entry->sentence};
    for (int id = 1; id < world->palette_size; id++)
        add_tile(&illustrator, id);
    for (int kind = 0; kind < world->schema->thing_kind_count; kind++)
        add_things(&illustrator, kind);
    gallery_free(illustrator.gallery);
    arena_free(scratch);

    int kept = 0;
    for (int i = 0; i < guide->count; i++) {
        if (guide->rows[i].picture_count > 0)
            guide->rows[kept++] = guide->rows[i];
    }
    guide->count = kept;
    return *guide;
}
