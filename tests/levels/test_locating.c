/* A message about a cell points at where that cell is written. */
#include "places.h"

#include "base/names.h"

/* As a message gives it, with its line and column. */
static const char *located(const Level *level, Place place)
{
    Diagnostics diagnostics = {test_arena()};
    report_warning(&diagnostics, level->game->format->locate(level->world, place), "here");
    return diagnostic_text(test_arena(), &diagnostics.items[0]);
}

static void no_two_rows_are_written_in_one_place(void **state)
{
    const Game *game = *state;
    if (!game->format->locate)
        skip();
    Levels levels = bundled_levels_of(game);
    for (int i = 0; i < levels.count; i++) {
        const World *world = levels.items[i]->world;
        Names *seen = names_new_exact(test_arena());
        for (int room = 0; room < world->room_count; room++) {
            const Point cells[] = {{0, 0}, {0, 1}};
            for (int cell = 0; cell < COUNT(cells); cell++) {
                const char *text = located(levels.items[i], (Place){room, cells[cell]});
                if (!names_include(seen, text))
                    fail_msg("twice: %s", text);
            }
        }
    }
}

int main(void)
{
    return run_for_each_game(no_two_rows_are_written_in_one_place);
}
