#include "editor/model/properties.h"

#include "base/text.h"
#include "editor/model/own_tiles.h"
#include "editor/model/rooms.h"
#include "editor/model/scenery.h"
#include "editor/model/whole_room.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Values of PropertyValue.id. The lower ones are a room's exits, the properties of a thing or a
 * tile, and a graphic's inks. */
enum { WIDTH = EXIT_COUNT, HEIGHT, MAP_X, MAP_Y, COLOUR, MUSIC };
enum { AT_X = MAX_PROPERTIES, AT_Y, TO_X, TO_Y, KIND, WORN };
enum { FLASHING = GRAPHIC_COLOURS };

static PropertyValue *add(Sheet *sheet, int id, Property property, int value)
{
    PropertyValue *item = &sheet->items[sheet->count++];
    *item = (PropertyValue){property, value, property.is_colour ? LOOK_COLOUR : LOOK_NUMBER,
                            .step = 1, .id = id};
    return item;
}

typedef struct Bounds {
    Point least, most;
} Bounds;

static void add_pair(Sheet *sheet, int id, const char *const names[2], Bounds bounds, Point value,
                     Point step)
{
    add(sheet, id, (Property){names[0], bounds.least.x, bounds.most.x}, value.x)->step = step.x;
    add(sheet, id + 1, (Property){names[1], bounds.least.y, bounds.most.y}, value.y)->step = step.y;
}
#define NAMES(x, y) ((const char *const[]){x, y})

static void add_colour(Sheet *sheet, int id, const World *world, const char *name, int value)
{
    add(sheet, id, (Property){name, 0, world->schema->colour_count - 1, .is_colour = true}, value);
}

static void describe_room(Sheet *sheet, const World *world, const Room *room)
{
    static const char *const exits[] = {"exit up", "exit right", "exit down", "exit left", "next"};
    const Schema *schema = world->schema;
    if (!point_equal(schema->min_size, schema->max_size))
        add_pair(sheet, WIDTH, NAMES("width", "height"),
                 (Bounds){schema->min_size, schema->max_size}, room->size, schema->size_step);
    if (schema->parts & PART_PLACE)
        add_pair(sheet, MAP_X, NAMES("map x", "map y"),
                 (Bounds){.most = point_sub(schema->map_size, room->size)}, room->place,
                 schema->size_step);
    for (int i = 0; i < EXIT_COUNT; i++) {
        if (schema->parts & (i == EXIT_NEXT ? PART_NEXT_EXIT : PART_SIDE_EXITS))
            add(sheet, i, (Property){exits[i], NO_ROOM, world->room_count - 1}, room->exits[i].room)
                ->look = LOOK_ROOM;
    }
    if (schema->parts & PART_COLOUR)
        add_colour(sheet, COLOUR, world, "colour", room->colour);
    if (schema->parts & PART_MUSIC)
        add(sheet, MUSIC, (Property){"song", 0, schema->max_music}, room->music)->look = LOOK_SONG;
}

static Point with_part(Point point, bool is_y, int value)
{
    return is_y ? (Point){point.x, value} : (Point){value, point.y};
}

static void set_room(Draft *draft, int id, int value)
{
    const Room *now = draft_room(draft);
    if (id < EXIT_COUNT)
        edit_exit(draft, id, value);
    else if (id == WIDTH || id == HEIGHT)
        edit_resize(draft, with_part(now->size, id == HEIGHT, value));
    else if (id == MAP_X || id == MAP_Y)
        edit_place(draft, with_part(now->place, id == MAP_Y, value));
    Room *room = id >= COLOUR ? draft_change_room(draft) : NULL;
    if (room)
        *(id == COLOUR ? &room->colour : &room->music) = value;
}

bool tiles_are_one_family(const TileKind *a, const TileKind *b)
{
    return a->properties && a->properties == b->properties && a->art == b->art;
}

static void describe_tile(Sheet *sheet, const World *world, Tile tile)
{
    const TileKind *kind = &world->palette[tile.id];
    Property family = {"kind", tile.id, tile.id};
    while (family.min > 0 && tiles_are_one_family(kind, &world->palette[family.min - 1]))
        family.min--;
    while (family.max + 1 < world->palette_size &&
           tiles_are_one_family(kind, &world->palette[family.max + 1]))
        family.max++;
    if (family.min < family.max)
        add(sheet, KIND, family, tile.id)->look = LOOK_TILE;
    for (int i = 0; i < kind->property_count; i++)
        add(sheet, i, kind->properties[i], tile_value(tile, &kind->properties[i]));
}

static void set_tile(Draft *draft, int index, const PropertyValue *item, int value)
{
    const Room *room = draft_room(draft);
    Tile tile = room->tiles[index];
    edit_paint(draft, room_cell(room, index),
               item->id == KIND ? (Tile){(uint16_t)value, tile.param}
                                : tile_with_value(tile, &item->property, value));
}

static void describe_own_tile(Sheet *sheet, const World *world, const TileKind *kind)
{
    const struct TraitWord *words = world->schema->own_tiles->words;
    for (int i = 0; words[i].word; i++)
        add(sheet, i, (Property){words[i].word, 0, 1, 0, no_or_yes},
            (kind->traits & words[i].traits) != 0);
}

static void set_own_tile(Draft *draft, int index, int id, int value)
{
    const TileKind *kind = &draft->world.palette[index];
    unsigned traits = draft->world.schema->own_tiles->words[id].traits;
    edit_redefine_tile(draft, index, kind->name,
                       value ? kind->traits | traits : kind->traits & ~traits);
}

static void describe_thing(Sheet *sheet, const World *world, const Room *room, const Thing *thing)
{
    const ThingKind *kind = thing_kind(world, thing);
    if (kind->wears_sprites && room->sprite_count > 0)
        add(sheet, WORN, (Property){"wears", 0, room->sprite_count}, thing->sprite)->look =
            LOOK_SPRITE;
    for (int i = 0; i < kind->property_count; i++) {
        if (!property_is_overridden(world, thing, i))
            add(sheet, i, kind->properties[i], thing->values[i]);
    }
    Thing far = {thing->kind, {INT_MAX, INT_MAX}, {INT_MAX, INT_MAX}};
    far = thing_kept_inside(world, room, far);
    const Point one = {1, 1};
    add_pair(sheet, AT_X, NAMES("x", "y"), (Bounds){.most = far.at}, thing->at, one);
    if (kind->is_link)
        add_pair(sheet, TO_X, NAMES("to x", "to y"), (Bounds){.most = far.to}, thing->to, one);
}

static void set_thing(Draft *draft, int index, int id, int value)
{
    Thing thing = draft_room(draft)->things[index];
    if (id < MAX_PROPERTIES)
        thing.values[id] = value;
    else if (id == WORN)
        thing.sprite = value;
    else if (id < TO_X)
        thing.at = with_part(thing.at, id == AT_Y, value);
    else
        thing.to = with_part(thing.to, id == TO_Y, value);
    edit_change_thing(draft, index, thing);
}

static void describe_graphic(Sheet *sheet, const World *world, const Graphic *graphic)
{
    static const char *const inks[GRAPHIC_COLOURS] = {"ink 0", "ink 1", "ink 2", "ink 3"};
    for (int i = 0; i < GRAPHIC_COLOURS; i++)
        add_colour(sheet, i, world, inks[i], graphic->colours[i]);
    add(sheet, FLASHING, (Property){"flashing", 0, 1, 0, no_or_yes}, graphic->flashing);
}

static void set_graphic(Draft *draft, int index, int id, int value)
{
    Room *room = draft_change_room(draft);
    if (room && id == FLASHING)
        room->graphics[index].flashing = value;
    else if (room)
        room->graphics[index].colours[id] = (uint8_t)value;
}

/* The properties of a layer and of a figure are in the order of their struct's members. */
static void describe_layer(Sheet *sheet, const Layer *layer)
{
    const Point one = {1, 1};
    add_pair(sheet, sheet->count, NAMES("drift x", "drift y"),
             (Bounds){{MIN_DRIFT, MIN_DRIFT}, {MAX_DRIFT, MAX_DRIFT}}, layer->drift,
             point_scale(one, DRIFT_STEP));
    add_pair(sheet, sheet->count, NAMES("parallax x", "parallax y"),
             (Bounds){{0, 0}, {MAX_PARALLAX, MAX_PARALLAX}}, layer->parallax, one);
    add_pair(sheet, sheet->count, NAMES("tiles wide", "tiles high"),
             (Bounds){{1, 1}, {MAX_LAYER_SIDE, MAX_LAYER_SIDE}}, layer->size, one);
}

static void describe_figure(Sheet *sheet, const Figure *figure)
{
    static const char *const types[] = {"rectangle",  "ellipse",    "triangle ↑", "triangle ↓",
                                        "triangle ←", "triangle →", "diamond",    "ring"};
    const Point one = {1, 1};
    add(sheet, sheet->count, (Property){"shape", 0, COUNT(types) - 1, 0, types}, figure->type);
    add(sheet, sheet->count, (Property){"red", 0, MAX_FIGURE_INK}, figure->red);
    add(sheet, sheet->count, (Property){"green", 0, MAX_FIGURE_INK}, figure->green);
    add(sheet, sheet->count, (Property){"blue", 0, MAX_FIGURE_INK}, figure->blue);
    add_pair(sheet, sheet->count, NAMES("x", "y"),
             (Bounds){{0, 0}, {MAX_FIGURE_PLACE, MAX_FIGURE_PLACE}}, (Point){figure->x, figure->y},
             one);
    add_pair(sheet, sheet->count, NAMES("width", "height"),
             (Bounds){{1, 1}, {MAX_FIGURE_SIDE, MAX_FIGURE_SIDE}}, (Point){figure->w, figure->h},
             one);
}

static void set_scenery(Draft *draft, Subject subject, int id, int value)
{
    Sheet sheet = sheet_of(draft, subject);
    int v[MAX_SHEET] = {0};
    for (int i = 0; i < sheet.count; i++)
        v[i] = i == id ? value : sheet.items[i].value;
    if (subject.kind == SUBJECT_FIGURE) {
        edit_change_figure(draft, subject.index, subject.figure,
                           (Figure){v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]});
        return;
    }
    Room *room = draft_change_room(draft);
    Layer *layer = room ? &room->layers[subject.index] : NULL;
    if (layer)
        *layer =
            (Layer){{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}, layer->figures, layer->figure_count};
}

static bool is_among(int index, int count)
{
    return index >= 0 && index < count;
}

Sheet sheet_of(const Draft *draft, Subject subject)
{
    const World *world = &draft->world;
    const Room *room = draft_room(draft);
    int index = subject.index;
    Sheet sheet = {0};
    if (subject.kind == SUBJECT_ROOM)
        describe_room(&sheet, world, room);
    if (subject.kind == SUBJECT_CELL && is_among(index, room_area(room)))
        describe_tile(&sheet, world, room->tiles[index]);
    if (subject.kind == SUBJECT_THING && is_among(index, room->thing_count))
        describe_thing(&sheet, world, room, &room->things[index]);
    if (subject.kind == SUBJECT_OWN_TILE && index < world->palette_size &&
        tile_is_own(world, index))
        describe_own_tile(&sheet, world, &world->palette[index]);
    if (subject.kind == SUBJECT_GRAPHIC && is_among(index, room->graphic_count))
        describe_graphic(&sheet, world, &room->graphics[index]);
    if (subject.kind == SUBJECT_LAYER && is_among(index, room->layer_count))
        describe_layer(&sheet, &room->layers[index]);
    if (subject.kind == SUBJECT_FIGURE && room_figure(room, index, subject.figure))
        describe_figure(&sheet, room_figure(room, index, subject.figure));
    return sheet;
}

void edit_property(Draft *draft, Subject subject, const PropertyValue *item, int value)
{
    value = clamp(value, item->property.min, item->property.max);
    value -= wrap(value, item->step);
    if (value == item->value && item->look != LOOK_ROOM)
        return;
    if (subject.kind == SUBJECT_ROOM)
        set_room(draft, item->id, value);
    else if (subject.kind == SUBJECT_CELL)
        set_tile(draft, subject.index, item, value);
    else if (subject.kind == SUBJECT_THING)
        set_thing(draft, subject.index, item->id, value);
    else if (subject.kind == SUBJECT_OWN_TILE)
        set_own_tile(draft, subject.index, item->id, value);
    else if (subject.kind == SUBJECT_GRAPHIC)
        set_graphic(draft, subject.index, item->id, value);
    else
        set_scenery(draft, subject, item->id, value);
}

/* What the number 1 is in the property's units. */
static int unit_of(const PropertyValue *item)
{
    int unit = 1;
    for (int i = 0; i < item->property.decimals; i++)
        unit *= 10;
    return unit;
}

const char *property_text(Arena *arena, const Draft *draft, const PropertyValue *item)
{
    const World *world = &draft->world;
    const Property *property = &item->property;
    int value = item->value;
    if (item->look == LOOK_ROOM)
        return value == NO_ROOM ? "none"
                                : text_printable(arena, bytes_of(world->rooms[value].name));
    if (item->look == LOOK_TILE)
        return tile_label(&world->palette[value]);
    if (item->look == LOOK_SPRITE)
        return value == 0 ? "built-in" : draft_room(draft)->sprites[value - 1].name;
    if (item->look == LOOK_SONG && value == 0)
        return "any";
    if (property->choices && value >= property->min && value <= property->max)
        return property->choices[value - property->min];
    return arena_printf(arena, "%.10g", (double)value / unit_of(item));
}

bool property_has_names(const PropertyValue *item)
{
    return item->property.choices || item->look != LOOK_NUMBER;
}

bool property_parse(const PropertyValue *item, const char *text, int *value)
{
    char *end = NULL;
    double number = strtod(text, &end) * unit_of(item);
    if (end == text || end[strspn(end, " ")] ||
        !(number >= item->property.min && number <= item->property.max))
        return false;
    *value = (int)(number + (number < 0 ? -0.5 : 0.5));
    return true;
}

int property_stepped(const PropertyValue *item, int clicks)
{
    const Property *property = &item->property;
    if (property_has_names(item))
        return property->min +
               wrap(item->value - property->min + clicks, property->max - property->min + 1);
    int stride = max_int(item->step, unit_of(item) / 10);
    return clamp(clamp(item->value, property->min, property->max) + clicks * stride, property->min,
                 property->max);
}
