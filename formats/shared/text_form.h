/* A level as one file of text: a signature, legend lines for all rooms, and then each room's
 * statements, legend lines and rows. S-NET and Medley each describe their own words in a TextForm,
 * and all reading and writing is done here. */
#pragma once

#include "base/reader.h"
#include "shared/lines.h"

enum { COMMENT_MARK = ';', MAX_STATEMENTS = 4, MAX_ROWS = 64 };

typedef struct Legend Legend;

/* What a statement is read into. */
typedef struct Target {
    const World *world; /* with the rooms before this one */
    Room *room;
    int word; /* which of its words the line started with */
} Target;

/* A kind of line that says something about its room. */
typedef struct Statement {
    const char *const *words; /* that it may start with; ends with NULL */
    /* Reads the rest of the line, or reports what is wrong and leaves the room as it was. */
    bool (*read)(Reader *reader, const Target *target);
    /* Adds the lines that say what the room has now. */
    void (*spell)(const Room *room, Lines *lines);
    bool repeats; /* a room may have any number, which go below its rows; otherwise one, above */
} Statement;

/* A constant table, one for each game. Sizes and limits come from the World's schema. */
typedef struct TextForm {
    const char *signature;
    const Statement *statements; /* the first starts a room */
    int statement_count;
    const char *blank_room; /* a line that starts any room */

    /* These see a line that is neither blank nor a comment. */
    bool (*is_legend_line)(Reader reader);
    bool (*is_row)(Reader reader); /* asked only if it is no legend line */

    void (*define_defaults)(Legend *legend);
    /* What follows the '=' of a legend line. It may add to the world's palette. */
    bool (*read_tile)(Reader *reader, World *world, Tile *tile);
    void (*write_tile)(const World *world, Tile tile, Buffer *out);

    /* For messages. */
    const char *room_pattern; /* "room at X,Y" */
    const char *keywords;     /* "'colour', 'music' or 'room'" */
    const char *heights;      /* "1 to 64" */
    const char *sample_tile;  /* "boulder" */
} TextForm;

/* Whether the first line that is neither blank nor a comment is the signature. */
bool text_form_matches(const TextForm *form, Bytes head);
/* Adds the rooms of world->source, and notes where each begins. `spots` has space for as many rooms
 * as the schema allows. */
void text_form_read(const TextForm *form, World *world, Spot *spots, Diagnostics *diagnostics);
/* Whatever was read from text and has not changed stays as it was. */
Bytes text_form_write(const TextForm *form, const World *world, Arena *arena);

/* For a form's own functions. */

/* At the end of the line, or at its comment. */
bool statement_ends(Reader *reader);
/* The same, but reports whatever else is there. */
bool expect_statement_end(Reader *reader);
/* Up to the next space or comment. */
Bytes take_word(Reader *reader);
/* Reports a line that would add to a `count` that is at its limit: "layers a room". */
bool expect_below_limit(const Reader *reader, int count, int most, const char *what);

/* The parts of statements that every form has. */
extern const char *const room_words[], *const colour_words[], *const music_words[];
bool read_music(Reader *reader, const Target *target);
void spell_music(const Room *room, Lines *lines);
