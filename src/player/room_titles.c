#include "player/room_titles.h"

#include "base/path.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_ROOM_TITLE = 80 };

const char *room_word(const World *world)
{
    return world->schema->guide ? world->schema->guide->room_word : "room";
}

const char *room_title(Arena *arena, const Level *level, const World *world, int room)
{
    const char *title = level ? level_room_words(level, room)->title : NULL;
    title = title ? title : world->rooms[room].title;
    title = title ? title + strspn(title, " ") : ""; /* It may be centred with spaces. */
    if (*title)
        return text_label(arena, title, LONGEST_ROOM_TITLE);
    const char *word = room_word(world);
    const char *name = text_label(arena, path_name(world->rooms[room].name), LONGEST_ROOM_TITLE);
    return arena_printf(arena, "%s %s", capitalised(arena, word), name);
}

const char *rooms_label(Arena *arena, const World *world)
{
    return arena_printf(arena, "%ss…", capitalised(arena, room_word(world)));
}

const char *capitalised(Arena *arena, const char *words)
{
    char *copy = arena_copy_string(arena, words);
    *copy = (char)toupper((unsigned char)*copy);
    return copy;
}
