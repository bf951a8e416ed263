/* A View says what to show: one room's tiles, and marks drawn over them in order. It holds no
 * pixels. The window, screenshots, --dump, maps and the editor all read it. It lives in an arena,
 * is filled afresh for each frame, and points into the World that it shows. */
#pragma once

#include "wuplay/world.h"

enum { GLYPH_WIDTH = 8, GLYPH_HEIGHT = 12, MARK_TEXT_SIZE = 164, WHITE = 0xFFFFFF };

/* A cell as it looks now. */
typedef struct ViewTile {
    uint16_t id;     /* in the palette */
    uint8_t frame;   /* wraps around; for a room's graphic, how far its colours have cycled */
    uint8_t graphic; /* as in TileKind */
    uint8_t shift;   /* pixels that the graphic is rolled to the right */
    bool is_deep;    /* a liquid below its surface */
    bool hidden;     /* not drawn, because a sprite shows it on its way; --dump still lists it */
    bool live;       /* of a circuit, for --dump */
} ViewTile;

typedef enum MarkKind {
    MARK_SPRITE,
    MARK_FILL,
    MARK_LINE,
    MARK_TEXT,
    MARK_PICTURE,
    MARK_STENCIL
} MarkKind;

/* A mark with the same identity on two ticks is interpolated between them. An engine numbers its
 * own from IDENTITY_OTHERS. */
enum { IDENTITY_NONE, IDENTITY_HERO, IDENTITY_OTHERS };

/* Pixels that a room brought with it, in shades of a mark's colour. */
typedef struct Stencil {
    const uint8_t *shades; /* by rows */
    Box box;               /* from the top left of the mark's */
} Stencil;

/* Something drawn over the tiles. */
typedef struct Mark {
    MarkKind kind;
    Box box;        /* art is centred on it; a line runs from x,y to x+w,y+h */
    bool on_screen; /* placed on the picture, not in the room; such marks are drawn last */
    int identity;
    Point stride; /* for one without an identity: how far it came in the last tick */

    Rgb colour; /* multiplies a sprite */
    unsigned style;
    int scale;         /* of text or a sprite; a line's thickness */
    const char *art;   /* a sprite's; NULL draws nothing */
    int frame;         /* wraps around */
    const Rgb *pixels; /* a picture's, by rows; a new picture at this address needs a new `frame` */
    Stencil stencil;
    char text[MARK_TEXT_SIZE];

    /* For --dump. */
    const char *name; /* NULL for the hero and for decoration */
    bool is_fixture;  /* it never leaves its cell, so it is listed as a cell, not a thing */
} Mark;

typedef struct View {
    /* Set by whoever asks for the view. */
    int tick;        /* for what only animates */
    bool paused;     /* a game may show more then, such as a map */
    bool calm;       /* the player has asked for no flashing */
    Point size;      /* of the picture, with any panel */
    int spare_width; /* that a window has beside the picture; a game may add it to `size` */

    /* Set by whoever fills it. */
    const World *world;
    const Room *room;
    Box camera;      /* the room's pixels that fill the picture from its top left */
    ViewTile *tiles; /* the whole room, by rows */
    Mark *marks;
    int mark_count;

    /* Its own. */
    Arena *arena;
    int tile_capacity, mark_capacity;
} View;

View *view_new(Arena *arena);

/* Starts a view afresh: the room's tiles as the level has them, no marks, the camera on it all. */
void view_room(View *view, const World *world, int room);
/* Starts a view afresh with no room: black, for menus. */
void view_blank(View *view);
/* Shows another palette entry in a cell, animated as its kind says. */
ViewTile *view_set_tile(View *view, Point cell, int id);
/* How far the colours of one of the room's graphics, counted from 1, have cycled by now. */
uint8_t view_flash_frame(const View *view, int graphic);
/* What a tile is made of in this room; NULL where it has its kind's art, or the level's own. */
const Material *view_material(const View *view, const TileKind *kind);
/* Centres a camera of this size on a pixel, as far as the room's edges allow. */
void view_follow(View *view, Point centre, Point size);
/* Adds the room's things where they start, for pictures of a level that is not being played. */
void view_things(View *view);
void view_thing(View *view, const Thing *thing);

/* Each adds a mark, which may be adjusted until the next one is added. */
Mark *view_sprite(View *view, const char *art, Box box);
/* Draws what a cell shows as a sprite instead, so that it can lie between cells or over marks. */
Mark *view_tile_as_sprite(View *view, Point cell);
/* The shades fill the box, and are not copied. It heeds STYLE_FLIP_X and STYLE_GHOST. */
Mark *view_stencil(View *view, const uint8_t *shades, Box box, Rgb colour);
Mark *view_fill(View *view, Box box, Rgb colour);
Mark *view_line(View *view, Point from, Point to, Rgb colour);

/* The rest are on the screen. The first two are a sprite and a fill. */
Mark *view_icon(View *view, const char *art, Box box);
Mark *view_panel(View *view, Box box, Rgb colour);
/* Ready-made pixels that fill the box, such as a thumbnail. They are not copied. */
Mark *view_picture(View *view, const Rgb *pixels, Box box);
/* One line of UTF-8. */
PRINTF_LIKE(4) Mark *view_text(View *view, Point at, Rgb colour, const char *format, ...);
/* An icon in `box`, and a number to its right. */
void view_counter(View *view, const char *icon, Box box, int value);
/* "1:05" for the time played. */
Mark *view_clock(View *view, Point at, Rgb colour);

/* For a mark from view_text. Widths are in pixels, at its scale. */
int mark_text_width(const Mark *text);
/* Drops the characters that do not fit. */
void mark_cut_text(Mark *text, int width);
void view_centre_text(const View *view, Mark *text);
