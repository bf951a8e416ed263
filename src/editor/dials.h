/* Every number that the editor can change, in one shape: those of a room, a thing, a tile, a
 * graphic, a background layer and its figures. */
#pragma once

#include "editor/draft.h"

typedef enum SubjectKind {
    SUBJECT_NONE,
    SUBJECT_ROOM,
    SUBJECT_CELL,
    SUBJECT_THING,
    SUBJECT_GRAPHIC,
    SUBJECT_LAYER,
    SUBJECT_FIGURE,
} SubjectKind;

/* Something in the draft's room. */
typedef struct Subject {
    SubjectKind kind;
    int index; /* in the room's tiles, things, graphics or layers */
    int figure;
} Subject;

typedef enum DialLook { LOOK_NUMBER, LOOK_COLOUR, LOOK_ROOM, LOOK_SONG, LOOK_TILE } DialLook;

typedef struct Dial {
    Property property;
    int value;
    DialLook look;
    int step; /* its values are this far apart, where that is more than 1 */
    int id;   /* tells it from the subject's other dials */
} Dial;

enum { MAX_DIALS = 16 };

typedef struct Dials {
    Dial items[MAX_DIALS];
    int count;
} Dials;

/* None if the subject is gone. */
Dials dials_of(const Draft *draft, Subject subject);
/* The value is brought into the dial's range. */
void edit_dial(Draft *draft, Subject subject, const Dial *dial, int value);

/* Whether its values are choices to pick from, rather than amounts. */
bool dial_has_names(const Dial *dial);
const char *dial_text(Arena *arena, const World *world, const Dial *dial);
/* The value of a typed amount. False unless it is a number in range. */
bool dial_parse(const Dial *dial, const char *text, int *value);
/* The value so many clicks away. A number stops at its ends, and a choice goes round. */
int dial_turned(const Dial *dial, int clicks);

/* Neighbours in the palette that differ only in a way that their dials can show. */
bool tiles_are_one_family(const TileKind *a, const TileKind *b);
