#include "cli/cli.h"

#include "base/path.h"
#include "base/text.h"
#include "levels/journal.h"
#include "levels/level_save.h"
#include "levels/overrides.h"
#include "render/art_index.h"
#include "system/disk.h"

/* FOLDER is a level's, unless it is the art folder itself. */
static const char *art_folder(Arena *arena, const char *folder)
{
    const char *real = os_real_path(arena, folder);
    const char *plain = real ? real : path_simplify(arena, folder);
    const char *art = asset_folders[ASSET_ART].name;
    return plain && text_compare(path_name(plain), art) == 0 ? folder
                                                             : path_join(arena, folder, art);
}

/* A picture that is there already may have been painted over. */
static bool may_write(const Request *request, const char *path, Bytes bytes,
                      Diagnostics *diagnostics)
{
    if (os_path_kind(path) != PATH_FILE || file_has_bytes(path, bytes))
        return true;
    Bytes head;
    os_read_head(request->arena, path, FORMAT_HEAD_SIZE, &head, NULL);
    const char *signature = text_ends_with(path, ".png") ? "\x89PNG" : ART_INDEX_HEADING;
    if (!text_starts_with(head.data, signature))
        report_error(diagnostics, spot_of_file(path),
                     "it is in the way, and is not a file that this command writes; move it");
    else if (!request->options[OPTION_FORCE])
        report_error(diagnostics, spot_of_file(path),
                     "it is there already; choose another folder, or overwrite it with --force");
    return diagnostics->errors == 0;
}

ExitStatus command_art(const Request *request)
{
    Arena *arena = request->arena;
    const Game *game = game_find(request->operands[0]);
    if (!game)
        return unknown_game(request);
    const char *folder = art_folder(arena, request->operands[1]);
    Level *starter = level_starter(game);
    Files sheets = art_sheets(arena, starter->world);
    level_close(starter);

    Diagnostics diagnostics = {arena};
    bool is_free = true;
    for (const File *sheet = sheets.items; is_free && sheet < sheets.items + sheets.count; sheet++)
        is_free =
            may_write(request, path_join(arena, folder, sheet->path), sheet->bytes, &diagnostics);
    if (is_free && journal_change(folder, &sheets, &(Files){0}, &diagnostics))
        printf("%d pictures; %s says what each shows\n", sheets.count - 1,
               text_printable(arena, bytes_of(path_join(arena, folder, ART_INDEX_FILE))));
    return print_diagnostics(&diagnostics) ? EXIT_DONE : EXIT_NOT_DONE;
}
