#include "render/damage.h"

#include "base/hash.h"

enum { BLOCK = 16 };

Damage damage_new(Arena *arena, Point size)
{
    Point blocks = {(size.x + BLOCK - 1) / BLOCK, (size.y + BLOCK - 1) / BLOCK};
    int count = blocks.x * blocks.y;
    return (Damage){size, blocks, ARENA_NEW(arena, uint64_t, count),
                    ARENA_NEW(arena, uint64_t, count), ARENA_NEW(arena, SDL_Rect, count)};
}

void damage_begin(Damage *damage, uint64_t background)
{
    uint64_t *spare = damage->earlier;
    damage->earlier = damage->hashes;
    damage->hashes = spare;
    for (int i = 0; i < damage->blocks.x * damage->blocks.y; i++)
        damage->hashes[i] = background;
}

void damage_add(Damage *damage, SDL_Rect bounds, uint64_t look)
{
    Point first = {max_int(bounds.x, 0), max_int(bounds.y, 0)};
    Point end = {min_int(bounds.x + bounds.w, damage->size.x),
                 min_int(bounds.y + bounds.h, damage->size.y)};
    if (first.x >= end.x || first.y >= end.y)
        return;
    look = hash_pair(hash_pair(look, bounds.x, bounds.y), bounds.w, bounds.h);
    for (int y = first.y / BLOCK; y * BLOCK < end.y; y++) {
        uint64_t *row = &damage->hashes[y * damage->blocks.x];
        for (int x = first.x / BLOCK; x * BLOCK < end.x; x++)
            row[x] = hash_add(row[x], look);
    }
}

/* A run of blocks right under one just as wide makes that one taller. */
static void add_run(Damage *damage, int y, int first, int end)
{
    SDL_Rect run = {first * BLOCK, y * BLOCK, min_int(end * BLOCK, damage->size.x) - first * BLOCK,
                    min_int(BLOCK, damage->size.y - y * BLOCK)};
    int oldest = max_int(damage->rect_count - damage->blocks.x, 0);
    for (int i = damage->rect_count - 1; i >= oldest; i--) {
        SDL_Rect *above = &damage->rects[i];
        if (above->x == run.x && above->w == run.w && above->y + above->h == run.y) {
            above->h += run.h;
            return;
        }
    }
    damage->rects[damage->rect_count++] = run;
}

void damage_end(Damage *damage)
{
    damage->rect_count = 0;
    for (int y = 0; y < damage->blocks.y; y++) {
        const uint64_t *now = &damage->hashes[y * damage->blocks.x];
        const uint64_t *before = &damage->earlier[y * damage->blocks.x];
        for (int x = 0; x < damage->blocks.x; x++) {
            int first = x;
            while (x < damage->blocks.x && now[x] != before[x])
                x++;
            if (x > first)
                add_run(damage, y, first, x);
        }
    }
}
