#include "player/totals.h"

#include "player/standing.h"

#include <limits.h>

Totals totals_of(const Saves *saves, const Listed *levels, int count)
{
    Totals totals = {0};
    const Listed *first = NULL;
    for (const Listed *level = levels; level < levels + count; level++) {
        if (!level->game)
            continue;
        const Record *record = saves_find(saves, level->path);
        const Win *best = record_best(record);
        totals.levels++;
        totals.won += record->win_count > 0;
        totals.medals += medal_count(record->medals);
        totals.ticks += best ? min_int(best->ticks, INT_MAX - totals.ticks) : 0;
        totals.is_begun |= record->win_count > 0 || record->bookmark.fields.count > 0;
        first = first ? first : level;
        if (!totals.next && record->win_count == 0 && !level->error)
            totals.next = level;
    }
    totals.next = totals.next ? totals.next : first;
    return totals;
}
