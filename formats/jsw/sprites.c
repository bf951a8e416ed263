#include "jsw/sprites.h"

#include "base/text.h"
#include "jsw/settings.h"

#include <ctype.h>
#include <string.h>

/* For each Shade. */
static const char shade_signs[] = ".-+#";

static bool is_name_character(char character)
{
    return isalnum((unsigned char)character) || character == '-' || character == '_';
}

bool jsw_take_sprite_name(Reader *reader, char name[SPRITE_NAME_SIZE])
{
    reader_at_end(reader);
    size_t length = 0;
    while (reader->at + length < reader->end && is_name_character(reader->at[length]))
        length++;
    if (length == 0 || length >= SPRITE_NAME_SIZE)
        return false;
    memcpy(name, reader->at, length);
    name[length] = '\0';
    reader->at += length;
    return true;
}

/* Goes past blank lines and comments to the start of a row, if that is what comes next. */
static bool find_row(Reader *reader)
{
    Reader ahead = *reader;
    while (reader_next_filled_line(&ahead) && reader_take(&ahead, '%')) {
        Reader rest = ahead;
        if (rest.at == rest.end || *rest.at++ != '!')
            continue;
        if (rest.at < rest.end && (isalpha((unsigned char)*rest.at) || *rest.at == '!'))
            return false;
        *reader = ahead;
        reader->at--;
        return true;
    }
    return false;
}

static bool read_frame_row(Reader *reader, uint8_t *shades)
{
    int count = 0;
    for (; reader->at < reader->end && !strchr(" \t%", *reader->at); reader->at++, count++) {
        const char *sign = strchr(shade_signs, *reader->at);
        if (!sign)
            return reader_expected(
                reader, "'.' for a clear pixel, or '-', '+' or '#' for a dark, middle or full one");
        if (count < SPRITE_SIDE)
            shades[count] = (uint8_t)(sign - shade_signs);
    }
    if (count != SPRITE_SIDE)
        report_error(
            reader->diagnostics, reader_spot(reader),
            "this frame's row has %d pixels; expected %d, and a space before the next frame", count,
            SPRITE_SIDE);
    return count == SPRITE_SIDE;
}

/* The first good row says how many frames there are. */
static bool read_row(Reader *reader, Sprite *sprite, int row)
{
    int frames = 0;
    reader_take_words(reader, "%!");
    for (; !jsw_only_a_comment_is_left(*reader); frames++) {
        reader_at_end(reader);
        if (frames == SPRITE_FRAMES) {
            report_error(reader->diagnostics, reader_spot(reader), "a sprite has at most %d frames",
                         SPRITE_FRAMES);
            return false;
        }
        if (!read_frame_row(reader, sprite->shades[frames][row]))
            return false;
    }
    if (sprite->frame_count == 0)
        sprite->frame_count = frames;
    if (frames == sprite->frame_count && frames > 0)
        return true;
    report_error(reader->diagnostics, reader_spot(reader), "this row has %d frame%s; expected %d",
                 frames, plural(frames), max_int(sprite->frame_count, 1));
    return false;
}

static void read_rows(Reader *reader, Sprite *sprite, SpriteLines *lines)
{
    Spot heading = reader_spot(reader);
    int rows = 0;
    for (; rows < SPRITE_SIDE && find_row(reader); rows++) {
        size_t start = reader_offset(reader);
        bool is_sound = read_row(reader, sprite, rows);
        lines->spans[1 + rows] =
            (Span){start, is_sound ? reader_offset(reader) : reader_line_span(reader).end};
    }
    Reader ahead = *reader;
    if (rows < SPRITE_SIDE)
        report_error(reader->diagnostics, heading,
                     "the sprite has %d row%s; expected %d lines that start with '%%! '", rows,
                     plural(rows), SPRITE_SIDE);
    else if (find_row(&ahead) && reader_take_words(&ahead, "%!") && !reader_at_end(&ahead) &&
             strchr(shade_signs, *ahead.at))
        report_warning(reader->diagnostics, reader_spot(&ahead),
                       "this row is taken for a comment; a sprite has %d", SPRITE_SIDE);
    sprite->frame_count = max_int(sprite->frame_count, 1);
}

bool jsw_read_sprite(Reader *reader, size_t start, Arena *arena, Room *room, SpriteLines *lines)
{
    char name[SPRITE_NAME_SIZE] = {0};
    if (!jsw_take_sprite_name(reader, name) || !jsw_only_a_comment_is_left(*reader))
        return reader_expected(reader, "a sprite's name of up to 23 letters, digits, '-' and '_'");
    if (room_find_sprite(room, name)) {
        report_error(reader->diagnostics, reader_spot(reader),
                     "the screen has a sprite named %s already", name);
        return false;
    }
    if (room->sprite_count == MAX_SPRITES) {
        report_error(reader->diagnostics, reader_spot(reader),
                     "the screen passes the limit of %d sprites", MAX_SPRITES);
        return false;
    }
    Sprite *sprite = ARENA_PUSH(arena, room->sprites, room->sprite_count);
    memcpy(sprite->name, name, sizeof name);
    *lines = (SpriteLines){{{start, reader_offset(reader)}}};
    read_rows(reader, sprite, lines);
    return true;
}

const char *jsw_write_sprite_line(Arena *arena, const Sprite *sprite, int line)
{
    if (line == 0)
        return arena_printf(arena, "%%!sprite %s", sprite->name);
    char text[sizeof "%!" + SPRITE_FRAMES * (size_t)(1 + SPRITE_SIDE)] = "%!";
    char *at = text + strlen(text);
    for (int frame = 0; frame < min_int(sprite->frame_count, SPRITE_FRAMES); frame++) {
        *at++ = ' ';
        for (int x = 0; x < SPRITE_SIDE; x++)
            *at++ = shade_signs[sprite->shades[frame][line - 1][x] & SHADE_FULL];
    }
    return arena_copy_string(arena, text);
}
