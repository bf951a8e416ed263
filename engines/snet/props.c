/* What grows or stands on the walls of the room's material. It is only decoration. */
#include "base/hash.h"
#include "snet/hud.h"

/* One in so many cells has a prop. */
enum { FLOOR_SPACING = 3, ROOF_SPACING = 4, PROP_HEIGHT = 24 };

static void show_prop(const Game *game, View *view, Point cell, Direction wall)
{
    const TileKind *kind = snet_kind_at(game, point_step(cell, wall));
    const Material *material = kind->style & STYLE_JOINS ? view_material(view, kind) : NULL;
    Point on_map = point_add(game->room->place, cell);
    unsigned luck = (unsigned)hash_pair(wall, on_map.x, on_map.y);
    if (!material || luck % (wall == DOWN ? FLOOR_SPACING : ROOF_SPACING) != 0)
        return;
    Box box = {cell.x * TILE, cell.y * TILE + (wall == DOWN ? TILE - PROP_HEIGHT : 0), TILE,
               PROP_HEIGHT};
    Mark *prop = view_sprite(view, wall == DOWN ? material->on_floor : material->on_roof, box);
    prop->frame = (uint8_t)(luck >> 8);
    prop->colour = game->world->schema->tints[game->room->colour];
}

void snet_show_props(const Game *game, View *view)
{
    Box cells = terrain_cells_of(game->terrain, view->camera);
    for (Point cell = {0, cells.y}; cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++) {
            if (room_contains(game->room, cell) &&
                game->room->tiles[room_index(game->room, cell)].id == 0) {
                show_prop(game, view, cell, DOWN);
                show_prop(game, view, cell, UP);
            }
        }
    }
}
