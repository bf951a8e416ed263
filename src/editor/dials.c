#include "editor/dials.h"

#include "base/text.h"
#include "editor/rooms.h"
#include "editor/scenery.h"
#include "editor/shape.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A room's exits have the ids before these, and so have the properties of a thing or a tile. */
enum { WIDTH = EXIT_COUNT, HEIGHT, MAP_X, MAP_Y, COLOUR, MUSIC };
enum { AT_X = MAX_PROPERTIES, AT_Y, TO_X, TO_Y, KIND };
enum { FLASHING = GRAPHIC_COLOURS };

static Dial *add(Dials *dials, int id, Property property, int value)
{
    Dial *dial = &dials->items[dials->count++];
    *dial = (Dial){property, value, property.is_colour ? LOOK_COLOUR : LOOK_NUMBER, .step = 1,
                   .id = id};
    return dial;
}

typedef struct Bounds {
    Point least, most;
} Bounds;

static void add_pair(Dials *dials, int id, const char *const names[2], Bounds bounds, Point value,
                     Point step)
{
    add(dials, id, (Property){names[0], bounds.least.x, bounds.most.x}, value.x)->step = step.x;
    add(dials, id + 1, (Property){names[1], bounds.least.y, bounds.most.y}, value.y)->step = step.y;
}
#define NAMES(x, y) ((const char *const[]){x, y})

static void add_colour(Dials *dials, int id, const World *world, const char *name, int value)
{
    add(dials, id, (Property){name, 0, world->schema->colour_count - 1, .is_colour = true}, value);
}

static void describe_room(Dials *dials, const World *world, const Room *room)
{
    static const char *const exits[] = {"exit up", "exit right", "exit down", "exit left", "next"};
    const Schema *schema = world->schema;
    if (!point_equal(schema->min_size, schema->max_size))
        add_pair(dials, WIDTH, NAMES("width", "height"),
                 (Bounds){schema->min_size, schema->max_size}, room->size, schema->size_step);
    if (schema->parts & PART_PLACE)
        add_pair(dials, MAP_X, NAMES("map x", "map y"),
                 (Bounds){.most = point_sub(schema->map_size, room->size)}, room->place,
                 schema->size_step);
    for (int i = 0; i < EXIT_COUNT; i++) {
        if (schema->parts & (i == EXIT_NEXT ? PART_NEXT_EXIT : PART_SIDE_EXITS))
            add(dials, i, (Property){exits[i], NO_ROOM, world->room_count - 1}, room->exits[i].room)
                ->look = LOOK_ROOM;
    }
    if (schema->parts & PART_COLOUR)
        add_colour(dials, COLOUR, world, "colour", room->colour);
    if (schema->parts & PART_MUSIC)
        add(dials, MUSIC, (Property){"song", 0, schema->max_music}, room->music)->look = LOOK_SONG;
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

static void describe_tile(Dials *dials, const World *world, Tile tile)
{
    const TileKind *kind = &world->palette[tile.id];
    Property family = {"kind", tile.id, tile.id};
    while (family.min > 0 && tiles_are_one_family(kind, &world->palette[family.min - 1]))
        family.min--;
    while (family.max + 1 < world->palette_size &&
           tiles_are_one_family(kind, &world->palette[family.max + 1]))
        family.max++;
    if (family.min < family.max)
        add(dials, KIND, family, tile.id)->look = LOOK_TILE;
    for (int i = 0; i < kind->property_count; i++)
        add(dials, i, kind->properties[i], tile_value(tile, &kind->properties[i]));
}

static void set_tile(Draft *draft, int index, const Dial *dial, int value)
{
    const Room *room = draft_room(draft);
    Tile tile = room->tiles[index];
    edit_paint(draft, room_cell(room, index),
               dial->id == KIND ? (Tile){(uint16_t)value, tile.param}
                                : tile_with_value(tile, &dial->property, value));
}

static void describe_thing(Dials *dials, const World *world, const Room *room, const Thing *thing)
{
    const ThingKind *kind = thing_kind(world, thing);
    for (int i = 0; i < kind->property_count; i++)
        add(dials, i, kind->properties[i], thing->values[i]);
    Thing far = {thing->kind, {INT_MAX, INT_MAX}, {INT_MAX, INT_MAX}};
    far = thing_kept_inside(world, room, far);
    const Point one = {1, 1};
    add_pair(dials, AT_X, NAMES("x", "y"), (Bounds){.most = far.at}, thing->at, one);
    if (kind->is_link)
        add_pair(dials, TO_X, NAMES("to x", "to y"), (Bounds){.most = far.to}, thing->to, one);
}

static void set_thing(Draft *draft, int index, int id, int value)
{
    Thing thing = draft_room(draft)->things[index];
    if (id < MAX_PROPERTIES)
        thing.values[id] = value;
    else if (id < TO_X)
        thing.at = with_part(thing.at, id == AT_Y, value);
    else
        thing.to = with_part(thing.to, id == TO_Y, value);
    edit_change_thing(draft, index, thing);
}

static void describe_graphic(Dials *dials, const World *world, const Graphic *graphic)
{
    static const char *const inks[GRAPHIC_COLOURS] = {"ink 1", "ink 2", "ink 3", "ink 4"};
    for (int i = 0; i < GRAPHIC_COLOURS; i++)
        add_colour(dials, i, world, inks[i], graphic->colours[i]);
    add(dials, FLASHING, (Property){"flashing", 0, 1, 0, no_or_yes}, graphic->flashing);
}

static void set_graphic(Draft *draft, int index, int id, int value)
{
    Room *room = draft_change_room(draft);
    if (room && id == FLASHING)
        room->graphics[index].flashing = value;
    else if (room)
        room->graphics[index].colours[id] = (uint8_t)value;
}

/* The dials of a layer and of a figure are in the order of their struct's members. */
static void describe_layer(Dials *dials, const Layer *layer)
{
    const Point one = {1, 1};
    add_pair(dials, dials->count, NAMES("drift x", "drift y"),
             (Bounds){{MIN_DRIFT, MIN_DRIFT}, {MAX_DRIFT, MAX_DRIFT}}, layer->drift,
             point_scale(one, DRIFT_STEP));
    add_pair(dials, dials->count, NAMES("parallax x", "parallax y"),
             (Bounds){{0, 0}, {MAX_PARALLAX, MAX_PARALLAX}}, layer->parallax, one);
    add_pair(dials, dials->count, NAMES("tiles wide", "tiles high"),
             (Bounds){{1, 1}, {MAX_LAYER_SIDE, MAX_LAYER_SIDE}}, layer->size, one);
}

static void describe_figure(Dials *dials, const Figure *figure)
{
    static const char *const types[] = {"rectangle",  "ellipse",    "triangle ↑", "triangle ↓",
                                        "triangle ←", "triangle →", "diamond",    "ring"};
    const Point one = {1, 1};
    add(dials, dials->count, (Property){"shape", 0, COUNT(types) - 1, 0, types}, figure->type);
    add(dials, dials->count, (Property){"red", 0, MAX_FIGURE_INK}, figure->red);
    add(dials, dials->count, (Property){"green", 0, MAX_FIGURE_INK}, figure->green);
    add(dials, dials->count, (Property){"blue", 0, MAX_FIGURE_INK}, figure->blue);
    add_pair(dials, dials->count, NAMES("x", "y"),
             (Bounds){{0, 0}, {MAX_FIGURE_PLACE, MAX_FIGURE_PLACE}}, (Point){figure->x, figure->y},
             one);
    add_pair(dials, dials->count, NAMES("width", "height"),
             (Bounds){{1, 1}, {MAX_FIGURE_SIDE, MAX_FIGURE_SIDE}}, (Point){figure->w, figure->h},
             one);
}

static void set_scenery(Draft *draft, Subject subject, int id, int value)
{
    Dials dials = dials_of(draft, subject);
    int v[MAX_DIALS] = {0};
    for (int i = 0; i < dials.count; i++)
        v[i] = i == id ? value : dials.items[i].value;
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

Dials dials_of(const Draft *draft, Subject subject)
{
    const World *world = &draft->world;
    const Room *room = draft_room(draft);
    int index = subject.index;
    Dials dials = {0};
    if (subject.kind == SUBJECT_ROOM)
        describe_room(&dials, world, room);
    if (subject.kind == SUBJECT_CELL && is_among(index, room_area(room)))
        describe_tile(&dials, world, room->tiles[index]);
    if (subject.kind == SUBJECT_THING && is_among(index, room->thing_count))
        describe_thing(&dials, world, room, &room->things[index]);
    if (subject.kind == SUBJECT_GRAPHIC && is_among(index, room->graphic_count))
        describe_graphic(&dials, world, &room->graphics[index]);
    if (subject.kind == SUBJECT_LAYER && is_among(index, room->layer_count))
        describe_layer(&dials, &room->layers[index]);
    if (subject.kind == SUBJECT_FIGURE && room_figure(room, index, subject.figure))
        describe_figure(&dials, room_figure(room, index, subject.figure));
    return dials;
}

void edit_dial(Draft *draft, Subject subject, const Dial *dial, int value)
{
    value = clamp(value, dial->property.min, dial->property.max);
    value -= wrap(value, dial->step);
    if (value == dial->value && dial->look != LOOK_ROOM)
        return;
    if (subject.kind == SUBJECT_ROOM)
        set_room(draft, dial->id, value);
    else if (subject.kind == SUBJECT_CELL)
        set_tile(draft, subject.index, dial, value);
    else if (subject.kind == SUBJECT_THING)
        set_thing(draft, subject.index, dial->id, value);
    else if (subject.kind == SUBJECT_GRAPHIC)
        set_graphic(draft, subject.index, dial->id, value);
    else
        set_scenery(draft, subject, dial->id, value);
}

/* What the number 1 is in the dial's units. */
static int unit_of(const Dial *dial)
{
    int unit = 1;
    for (int i = 0; i < dial->property.decimals; i++)
        unit *= 10;
    return unit;
}

const char *dial_text(Arena *arena, const World *world, const Dial *dial)
{
    const Property *property = &dial->property;
    int value = dial->value;
    if (dial->look == LOOK_ROOM)
        return value == NO_ROOM ? "none"
                                : text_printable(arena, bytes_of(world->rooms[value].name));
    if (dial->look == LOOK_TILE)
        return tile_label(&world->palette[value]);
    if (dial->look == LOOK_SONG && value == 0)
        return "any";
    if (property->choices && value >= property->min && value <= property->max)
        return property->choices[value - property->min];
    return arena_printf(arena, "%.10g", (double)value / unit_of(dial));
}

bool dial_has_names(const Dial *dial)
{
    return dial->property.choices || dial->look != LOOK_NUMBER;
}

bool dial_parse(const Dial *dial, const char *text, int *value)
{
    char *end = NULL;
    double number = strtod(text, &end) * unit_of(dial);
    if (end == text || end[strspn(end, " ")] ||
        !(number >= dial->property.min && number <= dial->property.max))
        return false;
    *value = (int)(number + (number < 0 ? -0.5 : 0.5));
    return true;
}

int dial_turned(const Dial *dial, int clicks)
{
    const Property *property = &dial->property;
    if (dial_has_names(dial))
        return property->min +
               wrap(dial->value - property->min + clicks, property->max - property->min + 1);
    int stride = max_int(dial->step, unit_of(dial) / 10);
    return clamp(clamp(dial->value, property->min, property->max) + clicks * stride, property->min,
                 property->max);
}
