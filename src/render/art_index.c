#include "render/art_index.h"

#include "base/reader.h"
#include "base/text.h"
#include "render/png_writer.h"
#include "render/xpm.h"
#include "wuplay/assets.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* What the pattern's '*' stands for in the name, or NULL if the name does not fit. */
static const char *match(Arena *arena, const char *pattern, const char *name)
{
    const char *star = strchr(pattern, '*');
    if (!star)
        return strcmp(pattern, name) == 0 ? name : NULL;
    size_t before = (size_t)(star - pattern);
    size_t fixed = strlen(pattern) - 1;
    bool fits = strlen(name) > fixed && strncmp(name, pattern, before) == 0 &&
                text_ends_with(name, star + 1);
    return fits ? arena_string(arena, name + before, strlen(name) - fixed) : NULL;
}

static const char *find_note(Arena *arena, const char *owner, const char *name)
{
    const File *notes = built_in_find(arena_printf(arena, "%s/art-notes.txt", owner));
    for (Reader line = reader_of_bytes(notes ? notes->bytes : bytes_of(""));
         reader_next_filled_line(&line);) {
        Bytes pattern = reader_take_token(&line);
        const char *part = match(arena, arena_string(arena, pattern.data, pattern.size), name);
        if (!part)
            continue;
        Bytes note = reader_take_rest(&line);
        const char *star = memchr(note.data, '*', note.size);
        if (!star)
            return arena_string(arena, note.data, note.size);
        return arena_printf(arena, "%.*s%s%.*s", (int)(star - note.data), note.data, part,
                            (int)(note.data + note.size - star - 1), star + 1);
    }
    return NULL;
}

/* The first tile or thing that is drawn with it. */
static const char *find_label(Arena *arena, const World *world, const char *name)
{
    for (const TileKind *kind = world->palette; kind < world->palette + world->palette_size;
         kind++) {
        if (!kind->art || strcmp(kind->art, name) != 0)
            continue;
        const char *label = kind->label ? kind->label : kind->name;
        bool needs_name = kind->name && !strstr(label, kind->name) && !strchr(kind->name, '-');
        return arena_printf(
            arena, "%s%s%s%s", needs_name ? kind->name : "", needs_name ? ": " : "", label,
            kind->style & STYLE_JOINS ? ", with a frame for each way of joining its neighbours"
                                      : "");
    }
    for (int i = 0; i < world->schema->thing_kind_count; i++) {
        const ThingKind *kind = &world->schema->thing_kinds[i];
        if (kind->art && strcmp(kind->art, name) == 0)
            return kind->name;
    }
    return NULL;
}

static const char *describe(Arena *arena, const World *world, const char *name)
{
    const char *text = find_note(arena, world->schema->game, name);
    text = text ? text : find_note(arena, "ui", name);
    text = text ? text : find_label(arena, world, name);
    return text ? arena_printf(arena, "%c%s", toupper((unsigned char)*text), text + 1) : "";
}

static void add_heading(Buffer *index, const Schema *schema)
{
    buffer_printf(
        index,
        ART_INDEX_HEADING
        " %s\n\n"
        "A level uses these pictures when this folder is its art/. Paint over those that you\n"
        "want to change; the others may be deleted. Frames lie side by side. A picture may be\n"
        "larger, or have more or fewer frames, as long as a frame keeps its shape.\n"
        "A tile that joins has 16 frames. Counted from 0, a frame's number is the sum of 1, 2,\n"
        "4 and 8 for a solid neighbour above, to the right, below and to the left.\n"
        "The game draws each of these pixels %d wide.\n\n"
        "%-32s%-10s%-8s%s\n",
        schema->game, max_int(schema->art_zoom, 1), "FILE", "SIZE", "FRAMES", "SHOWS");
}

static int compare_names(const void *first, const void *second)
{
    return text_compare(((const File *)first)->path, ((const File *)second)->path);
}

Files art_sheets(Arena *arena, const World *world)
{
    Files sheets = built_in_folder(arena, arena_printf(arena, "%s/art/", world->schema->game));
    if (sheets.count > 0)
        qsort(sheets.items, (size_t)sheets.count, sizeof(File), compare_names);
    Buffer index = {.arena = arena};
    add_heading(&index, world->schema);
    for (File *sheet = sheets.items; sheet < sheets.items + sheets.count; sheet++) {
        const char *name = arena_string(arena, sheet->path, strcspn(sheet->path, "."));
        int frames = xpm_frame_count(sheet->path);
        SDL_Surface *pixels = xpm_decode(sheet->bytes);
        *sheet = (File){arena_printf(arena, "%s.png", name), png_encode(arena, pixels)};
        buffer_printf(&index, "%-31s %-10s%-8d%s\n", sheet->path,
                      arena_printf(arena, "%dx%d", pixels->w / frames, pixels->h), frames,
                      describe(arena, world, name));
        SDL_FreeSurface(pixels);
    }
    files_add(&sheets, ART_INDEX_FILE, buffer_bytes(&index));
    return sheets;
}
