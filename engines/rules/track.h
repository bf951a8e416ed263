/* What the variant and the `param` of a tile in ROLE_MOVER mean. */
#pragma once

#include "wuplay/geometry.h"

/* The lowest bit of each field of `param`. */
enum {
    MOVER_TRACK_SHIFT = 8, /* added to the variant, so that one kind of tile can be every mover */
    MOVER_ONE_WAY_SHIFT = 7,
    MOVER_DIRECTION_SHIFT = 5,
    MOVER_SPEED_SHIFT = 3,
    MOVER_PAUSE_SHIFT = 1,
    MOVER_EASING_SHIFT = 0,
};

/* How a mover travels. */
typedef struct Track {
    int length;          /* in tiles */
    int start;           /* how many tiles along the track its own cell is */
    Direction direction; /* in which it sets off */
    int speed;           /* pixels a tick */
    int pause;           /* ticks at each end */
    bool one_way, eased;
} Track;

/* The variants count 1-1, 1-2, 2-2, 1-3 and so on, where a-b starts a - 1 tiles along b. */
static inline Track track_of(int variant, unsigned param)
{
    static const int pauses[] = {0, 12, 25, 50};
    Track track = {
        .length = 1,
        .start = variant + (int)(param >> MOVER_TRACK_SHIFT),
        .direction = (Direction)(param >> MOVER_DIRECTION_SHIFT & 3),
        .speed = 1 << (param >> MOVER_SPEED_SHIFT & 3),
        .pause = pauses[param >> MOVER_PAUSE_SHIFT & 3],
        .one_way = param >> MOVER_ONE_WAY_SHIFT & 1,
        .eased = param >> MOVER_EASING_SHIFT & 1,
    };
    while (track.start >= track.length)
        track.start -= track.length++;
    return track;
}
