#include "wuplay/view.h"

#include "base/hash.h"
#include "base/strands.h"
#include "base/text.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { FLASH_PACE = 4, FIRST_MARK_CAPACITY = 32, COUNTER_GAP = 3 };

/* Frame numbers wrap at a multiple of every usual length of an animation, so that none stutters. */
enum { FRAME_PERIOD = 240 };

View *view_new(Arena *arena)
{
    View *view = ARENA_NEW(arena, View, 1);
    view->arena = arena;
    return view;
}

/* A wall keeps its edge towards what may move or open. */
static bool is_joined(const TileKind *kind)
{
    return kind->traits & TRAIT_SOLID && !(kind->traits & (TRAITS_LOOSE | TRAIT_DIGGABLE)) &&
           kind->role != ROLE_DOOR && kind->role != ROLE_BOMB && kind->role != ROLE_CAGE;
}

/* Beyond the room's edge counts as solid, so that walls run out of the picture. */
static int solid_sides(const View *view, Point cell)
{
    int sides = 0;
    for (Direction side = UP; side < DIRECTION_COUNT; side++) {
        Point next = point_step(cell, side);
        if (!room_contains(view->room, next) ||
            is_joined(room_kind_at(view->world, view->room, next)))
            sides |= 1 << side;
    }
    return sides;
}

uint8_t view_flash_frame(const View *view, int graphic)
{
    bool flashes = view->room->graphics[graphic - 1].flashing && !view->calm;
    return flashes ? (uint8_t)(view->tick / FLASH_PACE % GRAPHIC_COLOURS) : 0;
}

const Material *view_material(const View *view, const TileKind *kind)
{
    const World *world = view->world;
    const Material *material =
        world->schema->material_of ? world->schema->material_of(kind, view->room->colour) : NULL;
    /* A level's picture for a kind of tile serves all materials that it has no walls for. */
    bool is_replaced = material && world_find_asset(world, ASSET_ART, kind->art) &&
                       !world_find_asset(world, ASSET_ART, material->block);
    return is_replaced ? NULL : material;
}

ViewTile *view_set_tile(View *view, Point cell, int id)
{
    const Room *room = view->room;
    const TileKind *kind = &view->world->palette[id];
    ViewTile *tile = &view->tiles[room_index(room, cell)];
    *tile = (ViewTile){.id = (uint16_t)id};
    if (kind->deep_art) {
        const TileKind *over = room_kind_at(view->world, room, point_step(cell, UP));
        tile->is_deep = over->traits & TRAIT_LIQUID || over->role == ROLE_RAFT;
    }

    if (kind->graphic > 0 && kind->graphic <= room->graphic_count) {
        tile->graphic = (uint8_t)kind->graphic;
        tile->frame = view_flash_frame(view, kind->graphic);
    } else if (kind->style & STYLE_JOINS) {
        tile->frame = (uint8_t)solid_sides(view, cell);
    } else if (kind_is(kind, ROLE_WIRE, STRANDED_VARIANT)) {
        tile->frame = (uint8_t)likely_strands(view->world, room, cell);
    } else if (kind->style & STYLE_PAIRS) {
        tile->frame = cell.x > 0 && tile[-1].id == id && tile[-1].frame == 0;
    } else if (kind->pace > 0) {
        tile->frame = (uint8_t)(view->tick / kind->pace % FRAME_PERIOD);
    }
    return tile;
}

void view_room(View *view, const World *world, int room)
{
    view->world = world;
    view->room = &world->rooms[room];
    Point size = view->room->size;
    view->camera = box_at((Point){0, 0}, point_scale(size, world->schema->tile_size));
    view->mark_count = 0;

    if (view->tile_capacity < size.x * size.y) {
        view->tile_capacity = size.x * size.y;
        view->tiles = ARENA_NEW(view->arena, ViewTile, view->tile_capacity);
    }
    const Tile *tile = view->room->tiles;
    for (Point cell = {0, 0}; cell.y < size.y; cell.y++) {
        for (cell.x = 0; cell.x < size.x; cell.x++)
            view_set_tile(view, cell, tile++->id);
    }
}

void view_blank(View *view)
{
    view->world = NULL;
    view->room = NULL;
    view->camera = (Box){0};
    view->mark_count = 0;
}

void view_follow(View *view, Point centre, Point size)
{
    Point room = point_scale(view->room->size, view->world->schema->tile_size);
    view->camera = box_kept_within(box_around(centre, size), room);
}

void view_thing(View *view, const Thing *thing)
{
    const ThingKind *kind = thing_kind(view->world, thing);
    if (kind->show) {
        kind->show(view, thing);
        return;
    }
    const char *art = thing_art(view->world, view->room, thing);
    const Sprite *sprite = thing_sprite(view->world, view->room, thing);
    Box box = thing_box(view->world, thing);
    if (!art)
        return;
    Mark *mark = sprite ? view_stencil(view, *sprite->shades[0],
                                       (Box){box.x, box.y, SPRITE_SIDE, SPRITE_SIDE}, WHITE)
                        : view_sprite(view, art, box);
    mark->colour = kind->tint_of ? kind->tint_of(thing) : WHITE;
    mark->style = kind->style_of ? kind->style_of(thing) : 0;
}

void view_things(View *view)
{
    for (int i = 0; i < view->room->thing_count; i++)
        view_thing(view, &view->room->things[i]);
}

static Mark *add_mark(View *view, MarkKind kind, Box box, Rgb colour)
{
    if (view->mark_count == view->mark_capacity) {
        view->mark_capacity = max_int(FIRST_MARK_CAPACITY, view->mark_capacity * 2);
        Mark *marks = ARENA_NEW(view->arena, Mark, view->mark_capacity);
        if (view->mark_count > 0)
            memcpy(marks, view->marks, (size_t)view->mark_count * sizeof *marks);
        view->marks = marks;
    }
    Mark *mark = &view->marks[view->mark_count++];
    *mark = (Mark){.kind = kind, .box = box, .colour = colour, .scale = 1};
    return mark;
}

Mark *view_sprite(View *view, const char *art, Box box)
{
    Mark *mark = add_mark(view, MARK_SPRITE, box, WHITE);
    mark->art = art;
    return mark;
}

Mark *view_tile_as_sprite(View *view, Point cell)
{
    const Schema *schema = view->world->schema;
    ViewTile *tile = &view->tiles[room_index(view->room, cell)];
    const TileKind *kind = &view->world->palette[tile->id];
    Mark *sprite = view_sprite(view, kind->art, box_of_cell(cell, schema->tile_size));
    sprite->frame = tile->frame;
    sprite->style = kind->style;
    if (kind->style & STYLE_TINTED)
        sprite->colour = schema->tints[view->room->colour];
    tile->hidden = true;
    return sprite;
}

/* Its frame tells the renderer when the shades have changed. */
Mark *view_stencil(View *view, const uint8_t *shades, Box box, Rgb colour)
{
    Mark *mark = add_mark(view, MARK_STENCIL, box, colour);
    mark->stencil = (Stencil){shades, {0, 0, box.w, box.h}};
    mark->frame =
        (int)(hash_bytes(0, (Bytes){(const char *)shades, (size_t)box.w * (size_t)box.h}) &
              INT_MAX);
    return mark;
}

Mark *view_fill(View *view, Box box, Rgb colour)
{
    return add_mark(view, MARK_FILL, box, colour);
}

Mark *view_line(View *view, Point from, Point to, Rgb colour)
{
    return add_mark(view, MARK_LINE, box_at(from, point_sub(to, from)), colour);
}

static Mark *on_screen(Mark *mark)
{
    mark->on_screen = true;
    return mark;
}

Mark *view_icon(View *view, const char *art, Box box)
{
    return on_screen(view_sprite(view, art, box));
}

Mark *view_panel(View *view, Box box, Rgb colour)
{
    return on_screen(view_fill(view, box, colour));
}

Mark *view_picture(View *view, const Rgb *pixels, Box box)
{
    Mark *mark = on_screen(add_mark(view, MARK_PICTURE, box, WHITE));
    mark->pixels = pixels;
    return mark;
}

Mark *view_text(View *view, Point at, Rgb colour, const char *format, ...)
{
    Mark *mark = on_screen(add_mark(view, MARK_TEXT, box_at(at, (Point){0, 0}), colour));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(mark->text, sizeof mark->text, format, arguments);
    va_end(arguments);
    return mark;
}

void view_counter(View *view, const char *icon, Box box, int value)
{
    view_icon(view, icon, box);
    Point beside = {box.x + box.w + COUNTER_GAP, box.y + (box.h - GLYPH_HEIGHT) / 2};
    view_text(view, beside, WHITE, "%d", value);
}

Mark *view_clock(View *view, Point at, Rgb colour)
{
    int seconds = view->tick / TICKS_PER_SECOND;
    return view_text(view, at, colour, "%d:%02d", seconds / 60, seconds % 60);
}

int mark_text_width(const Mark *text)
{
    return text_length(bytes_of(text->text)) * GLYPH_WIDTH * text->scale;
}

void mark_cut_text(Mark *text, int width)
{
    int characters = max_int(width, 0) / (GLYPH_WIDTH * text->scale);
    const char *end = text_skip(text->text, text->text + strlen(text->text), characters);
    text->text[end - text->text] = '\0';
}

void view_centre_text(const View *view, Mark *text)
{
    text->box.x = (view->size.x - mark_text_width(text)) / 2;
}
