/* Every number that the editor can change, in one shape: those of a room, a thing, a tile, a
 * graphic, a background layer and its figures. */
#pragma once

#include "editor/model/draft.h"

typedef enum SubjectKind {
    SUBJECT_NONE,
    SUBJECT_ROOM,
    SUBJECT_CELL,
    SUBJECT_THING,
    SUBJECT_OWN_TILE,
    SUBJECT_GRAPHIC,
    SUBJECT_LAYER,
    SUBJECT_FIGURE,
} SubjectKind;

/* Something in the draft's room. */
typedef struct Subject {
    SubjectKind kind;
    int index; /* in the room's tiles, things, graphics or layers, or in the palette */
    int figure;
} Subject;

typedef enum ValueLook {
    LOOK_NUMBER,
    LOOK_COLOUR,
    LOOK_ROOM,
    LOOK_SONG,
    LOOK_TILE,
    LOOK_SPRITE
} ValueLook;

typedef struct PropertyValue {
    Property property;
    int value;
    ValueLook look;
    int step; /* its values are this far apart, where that is more than 1 */
    int id;   /* tells it from the subject's other properties */
} PropertyValue;

enum { MAX_SHEET = MAX_PROPERTIES + 6 };

/* All of one subject's properties. */
typedef struct Sheet {
    PropertyValue items[MAX_SHEET];
    int count;
} Sheet;

/* None if the subject is gone. */
Sheet sheet_of(const Draft *draft, Subject subject);
/* The value is brought into the property's range. */
void edit_property(Draft *draft, Subject subject, const PropertyValue *item, int value);

/* Whether its values are choices to pick from, rather than amounts. */
bool property_has_names(const PropertyValue *item);
const char *property_text(Arena *arena, const Draft *draft, const PropertyValue *item);
/* The value of a typed amount. False unless it is a number in range. */
bool property_parse(const PropertyValue *item, const char *text, int *value);
/* The value so many clicks away. A number stops at its ends, and a choice goes round. */
int property_stepped(const PropertyValue *item, int clicks);

/* Neighbours in the palette that differ only in a way that their properties can show. */
bool tiles_are_one_family(const TileKind *a, const TileKind *b);
