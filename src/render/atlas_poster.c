#include "render/atlas_poster.h"

#include "base/text.h"
#include "render/atlas.h"
#include "render/floor_plan.h"

enum { INK = 0x201C30, FAINT = 0x7A7468, CAPTION = 0xFFFF55, EXIT = 0xB02818 };
enum { BAND = GLYPH_HEIGHT + 2, ARROW = 6, ARROWS_APART = 9, TITLE_SCALE = 3 };

static int width_of(const char *text)
{
    return text_length(bytes_of(text)) * GLYPH_WIDTH;
}

static void draw_heading(const Atlas *atlas, Arena *arena, const char *title)
{
    const World *world = atlas->world;
    int items = 0;
    for (const Room *room = world->rooms; room < world->rooms + world->room_count; room++) {
        items += room_count_tiles(world, room, ROLE_ITEM);
        for (int i = 0; i < room->thing_count; i++)
            items += thing_kind(world, &room->things[i])->role == ROLE_ITEM;
    }
    Point at = {atlas->corner.x, atlas->corner.y - POSTER_HEADING};
    int columns = (atlas->overlay->size.x - 2 * at.x) / GLYPH_WIDTH;
    int scale = clamp(columns / max_int(text_length(bytes_of(title)), 1), 1, TITLE_SCALE);
    Mark *heading =
        view_text(atlas->overlay, at, INK, "%s", text_shortened(arena, title, max_int(columns, 1)));
    heading->scale = scale;
    at.y += TITLE_SCALE * GLYPH_HEIGHT + 2;
    view_text(atlas->overlay, at, FAINT, "%d room%s, %d item%s", world->room_count,
              plural(world->room_count), items, plural(items));
}

static void draw_caption(const Atlas *atlas, Arena *arena, int number)
{
    const Room *room = &atlas->world->rooms[number];
    Box box = atlas_box(atlas, number);
    const char *title =
        text_shortened(arena, atlas_title_of(room), max_int(box.w / GLYPH_WIDTH, 1));
    view_fill(atlas->overlay, (Box){box.x, box.y + box.h, box.w, BAND}, INK);
    Point at = {box.x + (box.w - width_of(title)) / 2, box.y + box.h + 1};
    view_text(atlas->overlay, at, CAPTION, "%s", title);
    bool is_first = number == atlas->world->first_room;
    view_text(atlas->overlay, (Point){box.x, box.y - GLYPH_HEIGHT}, is_first ? EXIT : FAINT, "%s%s",
              room->name, is_first ? " ★ start" : "");
}

static void draw_arrow(const Atlas *atlas, Point base, Direction side)
{
    Point way = step_of(side);
    for (int i = 0; i < ARROW; i++) {
        int across = 2 * (ARROW - i) - 1;
        Point size = way.x ? (Point){1, across} : (Point){across, 1};
        view_fill(atlas->overlay, box_around(point_add(base, point_scale(way, i)), size), EXIT);
    }
}

static bool lies_beside(const Atlas *atlas, int room, int next, Direction side)
{
    Box box = atlas->boxes[room];
    Point way = step_of(side);
    Point apart = {way.x * (box.w + ATLAS_SIDE_GAP), way.y * (box.h + ATLAS_GAP)};
    return point_equal(point_add(box_corner(box), apart), box_corner(atlas->boxes[next]));
}

/* An exit to a room that lies elsewhere has that room's name on a tag, just inside the edge. */
static void draw_exit(const Atlas *atlas, int room, Direction side)
{
    int next = atlas->world->rooms[room].exits[side].room;
    Point way = step_of(side);
    Point edge = point_add(atlas_middle_of_side(atlas, room, side),
                           point_scale(step_of(turn_left(side)), ARROWS_APART));
    draw_arrow(atlas, point_add(edge, (Point){way.x * 4, way.y * 4 + (side == DOWN ? BAND : 0)}),
               side);
    if (lies_beside(atlas, room, next, side))
        return;
    const char *name = atlas->world->rooms[next].name;
    Point size = {width_of(name) + 2, GLYPH_HEIGHT};
    Box tag = box_around(point_sub(edge, (Point){way.x * size.x / 2, way.y * size.y / 2}), size);
    view_fill(atlas->overlay, tag, EXIT);
    view_text(atlas->overlay, (Point){tag.x + 1, tag.y}, WHITE, "%s", name);
}

void poster_draw(const Atlas *atlas, const char *title)
{
    Arena *arena = arena_new();
    const World *world = atlas->world;
    const uint8_t *open_sides = floor_plan_open_sides(arena, world);
    draw_heading(atlas, arena, title);
    /* Letters do not shrink with the rooms, and would hide those of a huge level. */
    bool has_room = 3 * atlas->shrunk > 2 * atlas->whole;
    for (int room = 0; room < world->room_count && has_room; room++) {
        draw_caption(atlas, arena, room);
        for (Direction side = UP; side < DIRECTION_COUNT; side++) {
            int next = world->rooms[room].exits[side].room;
            if (next != NO_ROOM && next != room && open_sides[room] >> side & 1)
                draw_exit(atlas, room, side);
        }
    }
    arena_free(arena);
}
