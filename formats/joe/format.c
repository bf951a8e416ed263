#include "joe/format.h"

#include "joe/check.h"
#include "joe/save.h"

#include <string.h>

/* A level with a mistyped first line is still Joe's to explain. */
static Claim claim(const char *file_name, Bytes head)
{
    (void)file_name;
    Reader reader = reader_of_bytes(head);
    for (int line = 0; line < 2 && reader_next_filled_line(&reader); line++) {
        Reader song = reader;
        if (line == 0 && reader_take_words(&reader, "joe level") && reader_at_end(&reader))
            return (Claim){MINE_BY_CONTENT};
        if (reader_take_words(&song, "format 1") &&
            (reader_at_end(&song) || reader_take_words(&song, "song")))
            return (Claim){MINE_BY_CONTENT};
    }
    return (Claim){NOT_MINE};
}

/* The file names no backdrop, so the scenery picks one. */
static const char *backdrop_for(const World *world)
{
    const char *backdrop = "backdrop-cellar";
    for (int i = 0; i < room_area(&world->rooms[0]); i++) {
        int code = room_kind(world, &world->rooms[0], i)->code;
        if (code == 'S' || code == 'i')
            return "backdrop-snow";
        backdrop = code == 'W' ? "backdrop-forest" : backdrop;
    }
    return backdrop;
}

/* The file has no title either. Comments beside the rows give one: "Title: ..." and "By ...". */
static void read_credits(const JoeText *text)
{
    World *world = text->world;
    for (int y = text->row_count - 1; y >= 0; y--) {
        Reader comment = text->rows[y];
        for (int x = 0; x < JOE_WIDTH && comment.at < comment.end; x++)
            joe_take_cell(text, &comment);
        const char **field = &world->title;
        Reader word = comment;
        if (reader_take_words(&comment, "by") && reader_take_token(&word).size == strlen("by"))
            field = &world->author;
        else if (!reader_take_words(&comment, "title :"))
            continue;
        Bytes rest = reader_take_rest(&comment);
        *field = arena_string(world->arena, rest.data, rest.size);
    }
    world->rooms[0].author = world->author;
}

static World *load(Pack *pack, const char *path, Arena *arena, Diagnostics *diagnostics)
{
    Source source;
    if (!pack_read(pack, path, MAX_FILE_SIZE, arena, diagnostics, &source))
        return NULL;
    JoeText text = joe_parse(arena, &source, diagnostics);
    if (text.world) {
        joe_validate(&text, diagnostics);
        read_credits(&text);
        text.world->rooms[0].backdrop = backdrop_for(text.world);
    }
    return text.world;
}

const Format joe_format = {
    .signature = "'Joe level'",
    .claim = claim,
    .load = load,
    .save = joe_save,
    .check = joe_check,
    .locate = joe_locate,
};
