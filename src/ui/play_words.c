/* What a game says to its player: a pack's story and tips, the goal, and a room's time. */
#include "base/text.h"
#include "player/keeping.h"
#include "player/room_titles.h"
#include "system/disk.h"
#include "ui/play_screen.h"

enum { LONGEST_CREDIT = 120, MOST_CREDIT_LINES = 4 };

static void add_credit(Buffer *text, const char *prefix, const char *credit)
{
    for (int line = 0; credit && *credit && line < MOST_CREDIT_LINES; line++) {
        credit += strspn(credit, " "); /* A title may be centred with spaces. */
        size_t length = strcspn(credit, "\n");
        const char *own = arena_string(text->arena, credit, length);
        buffer_printf(text, "%s%s%s", text->size ? "\n" : "", prefix,
                      text_label(text->arena, own, LONGEST_CREDIT));
        credit += length + (credit[length] == '\n');
    }
}

const char *room_credits(Arena *arena, const Attempt *attempt)
{
    int number = play_status(attempt->play).room;
    const Room *room = &attempt->world->rooms[number];
    const Level *level = attempt->level;
    Arena *scratch = arena_new();
    Buffer text = {.arena = scratch};
    bool is_by_somebody = level && level->author && attempt->world->room_count == 1;
    add_credit(&text, "", is_by_somebody && !room->title ? level->title : room->title);
    add_credit(&text, "by ", room->author ? room->author : level ? level->author : NULL);
    add_credit(&text, "", room->info);
    const char *credits = arena_copy_string(arena, buffer_bytes(&text).data);
    arena_free(scratch);
    return credits;
}

void tell_of_room(PlayScreen *playing)
{
    const Attempt *attempt = playing->attempt;
    int room = play_status(attempt->play).room;
    if (!attempt->level || playing->is_told[room])
        return;
    playing->is_told[room] = true;
    const Words *words = level_room_words(attempt->level, room);
    if (words->tip ||
        (words->title && !(attempt->world->schema->parts & (PART_TITLE | PART_PLACE))))
        captions_add(&playing->tips, words->title, words->tip, room);
}

static bool is_first_of_pack(const Level *level)
{
    Level *first = level_open(level->pack->path);
    bool is_first = strcmp(first->path, level->path) == 0;
    level_close(first);
    return is_first;
}

/* A pack that is opened as a whole introduces itself. */
static void tell_of_pack(Captions *captions, const Level *level)
{
    const Words *words = &level->pack->words;
    if (os_is_same_file(level->given, level->pack->path)) {
        const char *by =
            words->author ? arena_printf(captions->arena, ", by %s", words->author) : "";
        captions_add(captions, arena_printf(captions->arena, "%s%s", words->title, by),
                     words->about, NO_ROOM);
    }
    if (words->opening && is_first_of_pack(level))
        captions_add(captions, NULL, words->opening, NO_ROOM);
}

/* To somebody who is new to the game, the first tip begins with its goal. */
static void tell_of_level(PlayScreen *playing, const char *tip)
{
    const Attempt *attempt = playing->attempt;
    const char *goal = attempt->world->schema->guide->goal;
    if (playing->card_ticks == 0 || (tip && text_starts_with(tip, goal)))
        goal = NULL;
    const char *title = attempt->level->title;
    bool has_room_tip = level_room_words(attempt->level, play_status(attempt->play).room)->tip;
    if (goal && !tip && has_room_tip)
        captions_add(&playing->story, attempt->game->title, goal, NO_ROOM);
    else if (goal && tip)
        captions_add(&playing->tips, title, arena_printf(playing->screen.arena, "%s %s", goal, tip),
                     NO_ROOM);
    else if (goal || tip)
        captions_add(&playing->tips, title, goal ? goal : tip, NO_ROOM);
}

void tell_of_beginning(PlayScreen *playing)
{
    const Attempt *attempt = playing->attempt;
    const Level *level = attempt->level;
    playing->tips.count = playing->story.count = 0;
    playing->is_told = ARENA_NEW(playing->screen.arena, bool, MAX_ROOMS);
    if (!level)
        return;
    bool is_fresh = attempt_counts(attempt) && attempt_ticks(attempt) == 0;
    if (is_fresh && level->pack)
        tell_of_pack(&playing->story, level);
    if (is_fresh)
        captions_add(&playing->story, NULL, level->words.opening, NO_ROOM);
    tell_of_level(playing, is_fresh ? level->words.tip : NULL);
    tell_of_room(playing);
    if (is_fresh && other_saved_game(attempt))
        app_notify(playing->screen.app,
                   "This is a fresh start. Your saved game is in the pause menu.");
}

void tell_of_milestone(PlayScreen *playing)
{
    const Attempt *attempt = playing->attempt;
    Milestone milestone = attempt->milestone;
    if (attempt->level && milestone.is_cleared && attempt->play->tally.outcome == PLAYING) {
        Arena *arena = arena_new();
        const char *name = attempt->world->rooms[milestone.finished].name;
        const RoomRecord *best =
            record_room(saves_find(attempt->saves, attempt->level->path), name);
        app_notify(playing->screen.app, "✓ %s  %s%s",
                   room_title(arena, attempt->level, attempt->world, milestone.finished),
                   time_text(arena, milestone.ticks),
                   best && best->ticks == milestone.ticks ? " ★" : "");
        arena_free(arena);
    }
    if (milestone.entered == NO_ROOM)
        return;
    /* What was said of the level gives way to the room's own tip. */
    if (attempt->level && !playing->is_told[milestone.entered] &&
        level_room_words(attempt->level, milestone.entered)->tip)
        playing->tips.count = 0;
    tell_of_room(playing);
}
