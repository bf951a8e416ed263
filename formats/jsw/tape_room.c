#include "jsw/tape_room.h"

#include "jsw/rule_lines.h"

#include <string.h>

/* In the order of a room's tiles. */
enum { AIR, FLOOR, WALL, KILLER, RAMP, CONVEYOR, KINDS };
enum { TILE_BYTES = 1 + GRAPHIC_SIZE, CELLS = SCREEN_WIDTH * SCREEN_HEIGHT, FIRST_CELL = 24064 };
enum { FLASH = 0x80, BRIGHT = 0x40, YELLOW = 6, MAGENTA = 3 };

void tape_warn(const TapeRoom *from, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(from->world->arena, format, arguments);
    va_end(arguments);
    report_warning(from->diagnostics, spot_of_file(from->world->source.shown), "room %s: %s",
                   from->room->name, message);
}

/* The Spectrum counts red before green. */
uint8_t tape_colour(unsigned colour, bool is_bright)
{
    return (uint8_t)((colour & 1) | (colour & 2) << 1 | (colour & 4) >> 1 | (is_bright ? 8 : 0));
}

/* The pixels start clear. */
static void unpack_pixels(uint8_t *pixels, unsigned byte)
{
    for (int x = 0; x < CELL && byte; x++)
        pixels[x] = (uint8_t)((byte >> (CELL - 1 - x) & 1) * SHADE_FULL);
}

int tape_add_sprite(const TapeRoom *from, const char *name, int address, int frames)
{
    Room *room = from->room;
    int number = room_find_sprite(room, name);
    if (number)
        return number;
    Sprite *sprite = ARENA_PUSH(from->world->arena, room->sprites, room->sprite_count);
    memcpy(sprite->name, name, strlen(name) + 1);
    sprite->frame_count = frames;
    int page = address / MEMORY_PAGE * MEMORY_PAGE;
    for (int frame = 0; frame < frames; frame++) {
        for (int y = 0; y < SPRITE_SIDE; y++) {
            const uint8_t *row =
                &from->memory
                     ->bytes[page + (address + 2 * (frame * SPRITE_SIDE + y)) % MEMORY_PAGE];
            unpack_pixels(sprite->shades[frame][y], row[0]);
            unpack_pixels(&sprite->shades[frame][y][CELL], row[1]);
        }
    }
    return room->sprite_count;
}

/* The Spectrum's letters are ASCII, but for two. */
static const char *title_of(const TapeRoom *from)
{
    enum { POUND = 96, COPYRIGHT = 127 };
    Buffer title = {.arena = from->world->arena};
    const uint8_t *letters = &from->bytes[ROOM_TITLE];
    int length = TITLE_LENGTH;
    while (length > 0 && (letters[length - 1] <= ' ' || letters[length - 1] > COPYRIGHT))
        length--;
    for (int i = 0; i < length; i++) {
        if (letters[i] == POUND || letters[i] == COPYRIGHT)
            buffer_add(&title, letters[i] == POUND ? "\xC2\xA3" : "\xC2\xA9", 2);
        else
            buffer_add(
                &title,
                letters[i] < ' ' || letters[i] > COPYRIGHT ? (const uint8_t *)" " : &letters[i], 1);
    }
    return title.data;
}

static unsigned attribute_of(const TapeRoom *from, int kind)
{
    return from->bytes[ROOM_TILES + kind * TILE_BYTES];
}

/* With paper and ink twice over, cycling its colours is the Spectrum's flashing. */
static Graphic graphic_of(unsigned attribute, const uint8_t *rows)
{
    uint8_t paper = tape_colour(attribute >> 3, attribute & BRIGHT);
    uint8_t ink = tape_colour(attribute, attribute & BRIGHT);
    Graphic graphic = {attribute & FLASH, {paper, ink, paper, ink}};
    for (int y = 0; y < GRAPHIC_SIZE; y++)
        unpack_pixels(graphic.pixels[y], rows[y]);
    return graphic;
}

/* The game draws the bytes after the first that equals the attribute, even if that is a row of some
 * earlier tile's pixels. */
static Graphic graphic_of_kind(const TapeRoom *from, int kind)
{
    unsigned attribute = attribute_of(from, kind);
    const uint8_t *found = &from->bytes[ROOM_TILES];
    while (*found != attribute)
        found++;
    return graphic_of(attribute, found + 1);
}

static Graphic mirrored(Graphic graphic)
{
    Graphic image = graphic;
    for (int y = 0; y < GRAPHIC_SIZE; y++) {
        for (int x = 0; x < GRAPHIC_SIZE; x++)
            image.pixels[y][x] = graphic.pixels[y][GRAPHIC_SIZE - 1 - x];
    }
    return image;
}

static void draw_graphics(const TapeRoom *from, const int *tiles)
{
    Graphic *graphics = from->room->graphics;
    for (int kind = FLOOR; kind < KINDS; kind++)
        graphics[tiles[kind] - 1] = graphic_of_kind(from, kind);
    graphics[TILE_STAIRS_RIGHT + TILE_STAIRS_LEFT - tiles[RAMP] - 1] =
        mirrored(graphics[tiles[RAMP] - 1]);
    graphics[TILE_BELT_RIGHT + TILE_BELT_LEFT - tiles[CONVEYOR] - 1] =
        graphics[tiles[CONVEYOR] - 1];
    graphics[AIR_GRAPHIC - 1] = graphic_of_kind(from, AIR);
    from->room->colour = graphics[AIR_GRAPHIC - 1].colours[0];

    unsigned paper = attribute_of(from, AIR) & (BRIGHT | 7 << 3);
    graphics[ITEM_GRAPHIC - 1] = graphic_of(
        paper | ((paper >> 3 & YELLOW) == YELLOW ? MAGENTA : YELLOW), &from->bytes[ROOM_ITEM]);
}

static bool air_shows(const TapeRoom *from)
{
    static const uint8_t blank[GRAPHIC_SIZE];
    return attribute_of(from, AIR) & FLASH ||
           memcmp(&from->bytes[ROOM_TILES + 1], blank, sizeof blank) != 0;
}

/* The game takes the byte less 3 for a row of keys, in which a clear bit is held down. */
static unsigned conveyor_pulls(const TapeRoom *from)
{
    enum { LEFT_KEYS = 42, RIGHT_KEYS = 21 };
    unsigned held = ~(from->bytes[ROOM_CONVEYOR] - 3U);
    return (held & LEFT_KEYS ? 1U << TILE_BELT_LEFT : 0) |
           (held & RIGHT_KEYS ? 1U << TILE_BELT_RIGHT : 0);
}

/* A direction, an address and a length. In memory, the end of a row goes on in the next. */
static void lay_line(const TapeRoom *from, int at, int stride, int tile, const char *what)
{
    const uint8_t *line = &from->bytes[at];
    int first = (line[1] | line[2] << 8) - FIRST_CELL;
    int lost = 0;
    for (int i = 0; i < line[3]; i++) {
        int cell = first + i * stride;
        if (cell >= 0 && cell < CELLS)
            from->room->tiles[cell].id = (uint16_t)tile;
        else
            lost++;
    }
    int last_column =
        wrap(first, SCREEN_WIDTH) + (line[3] - 1) * (wrap(stride + 1, SCREEN_WIDTH) - 1);
    if (lost > 0)
        tape_warn(from, "its %s leaves the room; %d of its %d cells are left out", what, lost,
                  line[3]);
    else if (line[3] > 0 && (last_column < 0 || last_column >= SCREEN_WIDTH))
        tape_warn(from, "its %s leaves the room at one side, and goes on at the other", what);
}

/* A cell is what its attribute is. Kinds that share one matter only where the room shows it. */
static void find_alike(const TapeRoom *from, const int *tiles)
{
    unsigned used = 0;
    for (int cell = 0; cell < CELLS; cell++)
        used |= 1U << from->room->tiles[cell].id;
    used |= 1U << TILE_AIR;
    for (int kind = AIR; kind < KINDS; kind++) {
        unsigned alike = 0;
        for (int other = AIR; other < KINDS; other++) {
            if (attribute_of(from, other) == attribute_of(from, kind))
                alike |= other == AIR
                             ? 1U << TILE_AIR
                             : 1U << tiles[other] | (other == CONVEYOR ? conveyor_pulls(from) : 0);
        }
        if (alike & used)
            jsw_make_alike(from->rules, alike);
    }
}

void tape_lay_room(const TapeRoom *from)
{
    const uint8_t *bytes = from->bytes;
    bool rises_right = bytes[ROOM_RAMP] & 1;
    const int tiles[KINDS] = {
        [AIR] = air_shows(from) ? TILE_SCENERY : TILE_AIR,
        [FLOOR] = TILE_FLOOR,
        [WALL] = TILE_WALL,
        [KILLER] = TILE_KILLER,
        [RAMP] = rises_right ? TILE_STAIRS_RIGHT : TILE_STAIRS_LEFT,
        [CONVEYOR] =
            conveyor_pulls(from) == 1U << TILE_BELT_LEFT ? TILE_BELT_LEFT : TILE_BELT_RIGHT,
    };
    from->room->title = title_of(from);
    from->rules->border = tape_colour(bytes[ROOM_BORDER], false);
    from->rules->belts_are_still = conveyor_pulls(from) == 0;
    draw_graphics(from, tiles);

    for (int cell = 0; cell < CELLS; cell++)
        from->room->tiles[cell].id = (uint16_t)tiles[bytes[cell / 4] >> (6 - cell % 4 * 2) & 3];
    lay_line(from, ROOM_CONVEYOR, 1, tiles[CONVEYOR], "conveyor");
    lay_line(from, ROOM_RAMP, -SCREEN_WIDTH + (rises_right ? 1 : -1), tiles[RAMP], "ramp");
    if (bytes[ROOM_RAMP] > 1 && bytes[ROOM_RAMP + 3] > 0)
        tape_warn(from, "its ramp has the direction %d; expected 0 or 1", bytes[ROOM_RAMP]);
    find_alike(from, tiles);
    if (attribute_of(from, AIR) != attribute_of(from, KILLER) &&
        (attribute_of(from, AIR) | 7) == attribute_of(from, KILLER))
        tape_warn(from, "in 1984 its air killed, as Willy's white ink gives it the killers' "
                        "colours; here it does not");
}
