#include "editor/model/draft.h"

#include <stdio.h>

enum { NEVER = -1 };

/* The version of a room, or of the whole world, that is not the present one. Undoing and redoing
 * both swap the two. */
struct Revision {
    bool starts_step, is_whole;
    int room;
    uint64_t base; /* of a whole world */
    union {
        Room room;
        World world;
    } other;
};

Draft *draft_new(Level *level)
{
    Arena *arena = arena_new();
    Draft *draft = ARENA_NEW(arena, Draft, 1);
    *draft = (Draft){arena, level->game, *level->world, level->world->first_room};
    draft_keep(draft, level);
    return draft;
}

void draft_free(Draft *draft)
{
    for (int i = 0; i < draft->level_count; i++)
        level_close(draft->levels[i].level);
    arena_free(draft->arena);
}

void draft_keep(Draft *draft, Level *level)
{
    *ARENA_PUSH(draft->arena, draft->levels, draft->level_count) = (KeptLevel){level};
}

void draft_replace(Draft *draft, Level *level, uint64_t base)
{
    int room = world_find_room(level->world, draft_room(draft)->name);
    draft_keep(draft, level);
    draft_end_step(draft);
    *draft_change_world(draft) = *level->world;
    draft->base = base;
    draft_end_step(draft);
    draft->room = room == NO_ROOM ? draft->world.first_room : room;
}

void draft_set_assets(Draft *draft, Asset *assets, int count)
{
    for (int i = 0; i < draft->revision_count; i++) {
        World *other = &draft->revisions[i].other.world;
        if (draft->revisions[i].is_whole && other->assets == draft->world.assets) {
            other->assets = assets;
            other->asset_count = count;
        }
    }
    draft->world.assets = assets;
    draft->world.asset_count = count;
    draft->version++;
}

/* Whatever could have been redone is forgotten. */
static Revision *add_revision(Draft *draft)
{
    if (draft->saved_at > draft->done)
        draft->saved_at = NEVER;
    draft->revision_count = draft->done++;
    Revision *revision = ARENA_PUSH(draft->arena, draft->revisions, draft->revision_count);
    *revision = (Revision){.starts_step = !draft->step_is_open, .room = draft->room};
    draft->step_is_open = true;
    return revision;
}

static bool step_has_room(const Draft *draft)
{
    const Revision *last = draft->step_is_open ? &draft->revisions[draft->done - 1] : NULL;
    return last && !last->is_whole && last->room == draft->room;
}

#define COPY_LIST(arena, list, count) ((list) = arena_copy_list(arena, list, count, sizeof *(list)))

Room *draft_change_room(Draft *draft)
{
    Room *room = &draft->world.rooms[draft->room];
    if (is_borrowed(room->name)) {
        draft_refuse(draft, "This room belongs to another level. Open that one to change it.");
        return NULL;
    }
    draft->version++;
    if (!step_has_room(draft)) {
        add_revision(draft)->other.room = *room;
        COPY_LIST(draft->arena, room->tiles, room_area(room));
        COPY_LIST(draft->arena, room->things, room->thing_count);
        COPY_LIST(draft->arena, room->graphics, room->graphic_count);
        COPY_LIST(draft->arena, room->sprites, room->sprite_count);
        COPY_LIST(draft->arena, room->layers, room->layer_count);
    }
    return room;
}

World *draft_change_world(Draft *draft)
{
    World *world = &draft->world;
    Revision *revision = add_revision(draft);
    revision->is_whole = true;
    revision->base = draft->base;
    revision->other.world = *world;
    COPY_LIST(draft->arena, world->rooms, world->room_count);
    draft->version++;
    return world;
}

TileKind *draft_change_palette(Draft *draft)
{
    World *world = draft_change_world(draft);
    TileKind *palette =
        arena_copy_list(draft->arena, world->palette, world->palette_size, sizeof *palette);
    world->palette = palette;
    return palette;
}

void draft_end_step(Draft *draft)
{
    draft->step_is_open = false;
}

bool draft_refuse(Draft *draft, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(draft->refusal, sizeof draft->refusal, format, arguments);
    va_end(arguments);
    return false;
}

static void swap(Draft *draft, Revision *revision)
{
    Revision was = *revision;
    if (was.is_whole) {
        revision->other.world = draft->world;
        revision->room = draft->room;
        revision->base = draft->base;
        draft->world = was.other.world;
        draft->base = was.base;
    } else {
        revision->other.room = draft->world.rooms[was.room];
        draft->world.rooms[was.room] = was.other.room;
    }
    draft->room = was.room;
    draft->version++;
}

bool draft_undo(Draft *draft)
{
    draft_end_step(draft);
    if (draft->done == 0)
        return draft_refuse(draft, "There is nothing to undo.");
    do
        swap(draft, &draft->revisions[--draft->done]);
    while (!draft->revisions[draft->done].starts_step);
    return true;
}

bool draft_redo(Draft *draft)
{
    draft_end_step(draft);
    if (draft->done == draft->revision_count)
        return draft_refuse(draft, "There is nothing to redo.");
    do
        swap(draft, &draft->revisions[draft->done++]);
    while (draft->done < draft->revision_count && !draft->revisions[draft->done].starts_step);
    return true;
}

bool draft_is_saved(const Draft *draft)
{
    return draft->saved_at == draft->done;
}

void draft_mark_saved(Draft *draft, uint64_t base)
{
    draft_end_step(draft);
    for (int i = 0; i < draft->revision_count; i++) {
        if (draft->revisions[i].base == draft->base)
            draft->revisions[i].base = base;
    }
    draft->base = base;
    draft->saved_at = draft->done;
}

const World *draft_freeze(const Draft *draft, Arena *arena)
{
    World *world = arena_copy_list(arena, &draft->world, 1, sizeof *world);
    world->arena = arena;
    COPY_LIST(arena, world->rooms, world->room_count);
    return world;
}
