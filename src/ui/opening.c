#include "ui/opening.h"

#include "render/art.h"
#include "ui/menu.h"

bool level_passes_art_check(Level *level)
{
    if (level->world)
        art_check(level->world, &level->diagnostics);
    return level_is_playable(level);
}

/* SDL frees its last error by itself only on threads that it made. */
void check_art_on_thread(const World *world, Diagnostics *diagnostics)
{
    art_check(world, diagnostics);
    SDL_TLSCleanup();
}

const char *errors_text(Arena *arena, const Diagnostics *diagnostics)
{
    enum { MOST_SHOWN = 3 };
    Buffer text = {.arena = arena};
    int shown = 0;
    for (int i = 0; i < diagnostics->count && shown < MOST_SHOWN; i++) {
        if (diagnostics->items[i].severity == SEVERITY_ERROR)
            buffer_printf(&text, "%s%s", shown++ ? "\n" : "",
                          diagnostic_text(arena, &diagnostics->items[i]));
    }
    if (diagnostics->errors > shown)
        buffer_printf(&text, "\nand %d more", diagnostics->errors - shown);
    return buffer_bytes(&text).data;
}

void close_attempt(App *app, Attempt *attempt)
{
    if (!attempt)
        return;
    Diagnostics diagnostics = {.arena = arena_new()};
    app->has_failed |= !attempt_close(attempt, &diagnostics);
    app_report(app, &diagnostics);
    arena_free(diagnostics.arena);
}

void explain_errors(App *app, const char *heading, const Diagnostics *diagnostics)
{
    audio_play_ui(app->audio, "error");
    message_push(app, heading, errors_text(diagnostics->arena, diagnostics));
}

Level *open_or_explain(App *app, const char *path)
{
    Level *level = level_open_to_play(path);
    if (level_passes_art_check(level))
        return level;
    explain_errors(app, "This level does not load", &level->diagnostics);
    level_close(level);
    return NULL;
}
