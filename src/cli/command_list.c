#include "cli/cli.h"

#include "app/app.h"
#include "base/text.h"
#include "levels/library.h"

ExitStatus command_list(const Request *request)
{
    Library *library = library_scan(app_levels_folder(request->arena));
    for (int i = 0; i < library->count; i++) {
        const Listed *level = &library->levels[i];
        printf("%s\t%s\t%s%s%s\n", level->game ? level->game->id : "?", level->title,
               text_printable(request->arena, bytes_of(level->path)), level->error ? "\t" : "",
               level->error ? level->error : "");
    }
    library_free(library);
    return EXIT_DONE;
}
