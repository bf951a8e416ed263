#include "pictures.h"

#include "medley/engine.h"
#include "medley/format.h"
#include "support/picture.h"

Trial *medley_trial(const char *picture)
{
    const char *text = arena_printf(test_arena(),
                                    "Medley level\n"
                                    "c = new crate falls pushable destroyable\n"
                                    "b = new bale pushable\n"
                                    "y = new coin collectible\n"
                                    "w = new lava solid deadly\n"
                                    "P = piece 1 up 2\n"
                                    "p = piece 1 right 2\n"
                                    "M = mover 1-2 up speed 4 pause 25\n"
                                    "m = mover 1-3 right speed 4 pause 25\n"
                                    "n = mover 1-3 left speed 4 pause 25\n"
                                    "N = piece 1 left 3\n"
                                    "W = mover 1-2 up speed 4 pause 25 oneway\n"
                                    "g = new grill floor deadly\n"
                                    "t = new raft floor pushable\n"
                                    "room first\n%s",
                                    picture);
    return trial_start(&medley_engine, load_world(&medley_format, FILES("a.txt", text)), "");
}

static char symbol_of(const TileKind *kind)
{
    static const char *const symbols[] = {
        "#block",
        "=oneway",
        "^spikes",
        "~ice",
        "%destroyable",
        ":earth",
        "<belt left",
        ">belt right",
        "Xexit",
        "oboulder",
        "*diamond",
        "Ccage",
        "kkey gold",
        "Kdoor gold",
        "1teleport",
        "sswitch",
        "+wire cross",
        "-wire straight",
        "'midair wire straight",
        "\"midair wire cross",
        "!not",
        "Llever",
        "_button",
        "Ttripwire",
        "Ddoor",
        "Vlaser",
        "qsmall bomb",
        "ccrate",
        "bbale",
        "ycoin",
        "wlava",
        "traft",
        ".empty",
    };
    for (int i = 0; i < COUNT(symbols); i++) {
        if (kind->label && strcmp(symbols[i] + 1, kind->label) == 0)
            return symbols[i][0];
    }
    return '?';
}

static char shown_at(Trial *trial, Point cell)
{
    const Medley *medley = medley_of(trial->run);
    for (int who = 0; who < medley->grid->occupant_count; who++) {
        const Occupant *occupant = &medley->grid->occupants[who];
        if (occupant->kind == OCCUPANT_NONE || !point_equal(occupant->cell, cell))
            continue;
        if (occupant->kind == OCCUPANT_HERO)
            return "JGR"[medley->plan->heroes[who]];
        return occupant->kind == OCCUPANT_PLATFORM ? 'P' : 'F';
    }
    return symbol_of(grid_front(medley->grid, cell));
}

void expect_picture(Trial *trial, const char *picture)
{
    expect_drawing(trial, picture, shown_at);
}

Trial *expect_play(const char *before, const char *script, const char *after)
{
    Trial *trial = medley_trial(before);
    trial_play(trial, script);
    expect_picture(trial, after);
    assert_int_equal(trial->events[EVENT_DIE], 0);
    return trial;
}

static const char *with_thing(const char *picture, char thing)
{
    char *copy = arena_copy_string(test_arena(), picture);
    for (char *at = strchr(copy, '?'); at; at = strchr(at, '?'))
        *at = thing;
    return copy;
}

void expect_of_each(const char *things, const char *before, const char *script, const char *after)
{
    for (; *things; things++)
        expect_play(with_thing(before, *things), script, with_thing(after, *things));
}

void expect_death_of_each(const char *things, const char *picture, const char *script)
{
    for (; *things; things++) {
        Trial *trial = medley_trial(with_thing(picture, *things));
        trial_play(trial, script);
        if (trial->events[EVENT_DIE] == 0)
            fail_msg("nobody died with '%c'", *things);
    }
}
