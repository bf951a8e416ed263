#include "snet/vector.h"

#include <stdint.h>

enum { UNIT = 256, QUARTER_TURN = FULL_TURN / 4 };

static int rounded(int64_t value, int divisor)
{
    return (int)((value + (value < 0 ? -divisor : divisor) / 2) / divisor);
}

/* One step of Newton's method, from a guess that is close already. */
int snet_length(Point vector)
{
    int longer = max_int(abs(vector.x), abs(vector.y));
    int shorter = min_int(abs(vector.x), abs(vector.y));
    if (shorter == 0)
        return longer;
    int64_t guess = longer + shorter / 3;
    int64_t square = (int64_t)longer * longer + (int64_t)shorter * shorter;
    return (int)((guess + square / guess) / 2);
}

Point snet_resized(Point vector, int length)
{
    int now = max_int(snet_length(vector), 1);
    return (Point){rounded((int64_t)vector.x * length, now),
                   rounded((int64_t)vector.y * length, now)};
}

static int sine(int angle)
{
    static const int sines[QUARTER_TURN + 1] = {0, 50, 98, 142, 181, 213, 237, 251, UNIT};
    int part = wrap(angle, FULL_TURN / 2);
    int size = sines[min_int(part, FULL_TURN / 2 - part)];
    return wrap(angle, FULL_TURN) < FULL_TURN / 2 ? size : -size;
}

Point snet_turned(Point vector, int angle)
{
    int across = sine(angle);
    int along = sine(angle + QUARTER_TURN);
    return (Point){rounded(vector.x * along - vector.y * across, UNIT),
                   rounded(vector.x * across + vector.y * along, UNIT)};
}
