#include "ui/previews.h"

#include "app/scale.h"
#include "player/room_titles.h"
#include "player/standing.h"
#include "render/render.h"
#include "system/task.h"

enum { MAX_THUMBNAILS = 128 };

struct Previews {
    Arena *arena;
    const Saves *saves;
    Renderer *renderer;
    Thumbnail thumbnails[MAX_THUMBNAILS]; /* the oldest is replaced */
    int made;
    char *selected, *missing; /* the paths asked for */

    Task task;
    char *opening;
    Level *opened;
    bool is_stale; /* it was being opened when everything was forgotten */

    Level *running;
    Play *play; /* in the running level's arena */
    const Play *start;
};

static bool is_same_path(const char *path, const char *other)
{
    return path && other && strcmp(path, other) == 0;
}

static void set_path(char **path, const char *to)
{
    if (is_same_path(*path, to))
        return;
    SDL_free(*path);
    *path = to ? SDL_strdup(to) : NULL;
}

Previews *previews_new(const Saves *saves)
{
    Arena *arena = arena_new();
    Previews *previews = ARENA_NEW(arena, Previews, 1);
    previews->arena = arena;
    previews->saves = saves;
    previews->renderer = renderer_new();
    return previews;
}

static void close_level(Level **level)
{
    level_close(*level);
    *level = NULL;
}

void previews_clear(Previews *previews)
{
    for (int i = 0; i < MAX_THUMBNAILS; i++)
        set_path(&previews->thumbnails[i].path, NULL);
    set_path(&previews->selected, NULL);
    set_path(&previews->missing, NULL);
    close_level(&previews->running);
    previews->is_stale = previews->task.is_busy;
}

void previews_free(Previews *previews)
{
    task_finish(&previews->task);
    previews_clear(previews);
    close_level(&previews->opened);
    SDL_free(previews->opening);
    renderer_free(previews->renderer);
    arena_free(previews->arena);
}

static Thumbnail *find_thumbnail(Previews *previews, const char *path)
{
    for (int i = 0; i < MAX_THUMBNAILS; i++) {
        if (is_same_path(previews->thumbnails[i].path, path))
            return &previews->thumbnails[i];
    }
    return NULL;
}

static bool needs_thumbnail(Previews *previews, const char *path)
{
    const Thumbnail *thumbnail = find_thumbnail(previews, path);
    return !thumbnail || thumbnail->is_outdated;
}

const Thumbnail *previews_thumbnail(Previews *previews, const char *path)
{
    if (!previews->missing && needs_thumbnail(previews, path))
        set_path(&previews->missing, path);
    return find_thumbnail(previews, path);
}

static bool is_running(const Previews *previews, const char *path)
{
    return previews->running && is_same_path(previews->running->given, path);
}

Play *previews_running(Previews *previews, const char *path)
{
    set_path(&previews->selected, path);
    return is_running(previews, path) ? previews->play : NULL;
}

/* The picture covers the thumbnail, and what does not fit is cut off. */
static void draw_thumbnail(Previews *previews, Level *level, Thumbnail *thumbnail)
{
    View *view = view_new(level->arena);
    play_view(play_new(level->arena, level->game->engine, level->world, &(Fields){0}), view);
    SDL_Surface *target =
        SDL_CreateRGBSurfaceWithFormatFrom(thumbnail->pixels, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, 0,
                                           THUMBNAIL_WIDTH * sizeof(Rgb), SDL_PIXELFORMAT_RGB888);
    if (!target)
        return;
    Point size = {max_int(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT * view->size.x / view->size.y),
                  max_int(THUMBNAIL_HEIGHT, THUMBNAIL_WIDTH * view->size.y / view->size.x)};
    Box box = surface_box(target);
    scale_draw(renderer_draw(previews->renderer, view).canvas, target,
               box_around(box_centre(box), size), box);
    renderer_forget(previews->renderer);
    SDL_FreeSurface(target);
}

static void add_thumbnail(Previews *previews, Level *level)
{
    Thumbnail *thumbnail = find_thumbnail(previews, level->given);
    if (!thumbnail) {
        thumbnail = &previews->thumbnails[previews->made++ % MAX_THUMBNAILS];
        set_path(&thumbnail->path, level->given);
        thumbnail->serial = previews->made;
        memset(thumbnail->pixels, 0, sizeof thumbnail->pixels);
        if (level_is_playable(level))
            draw_thumbnail(previews, level, thumbnail);
    }
    const Record *record = saves_find(previews->saves, level->path);
    bool is_saved = level_is_playable(level) && record->bookmark.fields.count > 0;
    Headway headway = is_saved ? saved_headway(level->arena, level, record) : (Headway){0};
    thumbnail->cleared = headway.cleared;
    thumbnail->goals = headway.goals;
    /* "1 of 11 rooms" would mislead in a world of 36, most of which have nothing to clear. */
    bool counts_rooms = is_saved && 2 * headway.goals > level->world->room_count;
    thumbnail->room_word = counts_rooms ? room_word(level->world) : "goal";
    thumbnail->is_outdated = false;
}

static void start_running(Previews *previews)
{
    Level *level = previews->running;
    previews->play = NULL;
    if (!level || !level_is_playable(level))
        return;
    const Fields *start = &saves_find(previews->saves, level->path)->bookmark.fields;
    previews->play = play_new(level->arena, level->game->engine, level->world, start);
    previews->start = play_copy(level->arena, previews->play);
}

void previews_restart(Previews *previews)
{
    for (Thumbnail *thumbnail = previews->thumbnails;
         thumbnail < previews->thumbnails + MAX_THUMBNAILS; thumbnail++) {
        if (thumbnail->path)
            thumbnail->is_outdated =
                thumbnail->goals > 0 ||
                saves_find(previews->saves, thumbnail->path)->bookmark.fields.count > 0;
    }
    start_running(previews);
}

static bool take_opened(Previews *previews)
{
    Level *level = previews->opened;
    bool is_wanted = !previews->is_stale;
    previews->opened = NULL;
    previews->is_stale = false;
    if (is_wanted && needs_thumbnail(previews, level->given))
        add_thumbnail(previews, level);
    if (!is_wanted || !is_same_path(previews->selected, level->given)) {
        level_close(level);
        return false;
    }
    close_level(&previews->running);
    previews->running = level;
    start_running(previews);
    return true;
}

static void open_level_in_background(void *context)
{
    Previews *previews = context;
    previews->opened = level_open(previews->opening);
}

static void open_next(Previews *previews)
{
    const char *next = previews->selected;
    if (!next || is_running(previews, next))
        next = needs_thumbnail(previews, previews->missing) ? previews->missing : NULL;
    set_path(&previews->opening, next);
    set_path(&previews->missing, NULL);
    if (previews->opening)
        task_start(&previews->task, open_level_in_background, previews);
}

/* Nobody steers, so the level begins again as soon as the hero dies. */
static void run(Previews *previews)
{
    Play *play = previews->play;
    play_tick(play, 0);
    if (play->tally.outcome != PLAYING || play->tally.deaths > 0)
        play_restore(play, previews->start->run->state, previews->start->tally);
}

bool previews_tick(Previews *previews)
{
    bool is_another = task_collect(&previews->task) && take_opened(previews);
    if (!previews->task.is_busy)
        open_next(previews);
    if (previews->running && previews->play)
        run(previews);
    return is_another;
}
