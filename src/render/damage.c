#include "render/damage.h"

#include "base/hash.h"

Damage damage_new(Arena *arena, Point size, int block)
{
    Point blocks = {(size.x + block - 1) / block, (size.y + block - 1) / block};
    int count = blocks.x * blocks.y;
    return (Damage){size,
                    blocks,
                    block,
                    .hashes = ARENA_NEW(arena, uint64_t, count),
                    .earlier = ARENA_NEW(arena, uint64_t, count),
                    .rects = ARENA_NEW(arena, SDL_Rect, count)};
}

void damage_begin(Damage *damage, uint64_t ground)
{
    uint64_t *spare = damage->earlier;
    damage->earlier = damage->hashes;
    damage->hashes = spare;
    damage->ground = ground;
    for (int i = 0; i < damage->blocks.x * damage->blocks.y; i++)
        damage->hashes[i] = ground;
}

void damage_add(Damage *damage, SDL_Rect bounds, uint64_t look)
{
    Point first = {max_int(bounds.x, 0), max_int(bounds.y, 0)};
    Point end = {min_int(bounds.x + bounds.w, damage->size.x),
                 min_int(bounds.y + bounds.h, damage->size.y)};
    if (first.x >= end.x || first.y >= end.y)
        return;
    int block = damage->block;
    look = hash_pair(look, bounds.w, bounds.h);
    for (int y = first.y / block; y * block < end.y; y++) {
        uint64_t *row = &damage->hashes[y * damage->blocks.x];
        for (int x = first.x / block; x * block < end.x; x++)
            row[x] = hash_pair(row[x] + look, bounds.x - x * block, bounds.y - y * block);
    }
}

void damage_cover(Damage *damage, SDL_Rect bounds)
{
    int block = damage->block;
    Point first = {max_int(bounds.x + block - 1, 0) / block,
                   max_int(bounds.y + block - 1, 0) / block};
    Point end = {min_int(bounds.x + bounds.w, damage->size.x) / block,
                 min_int(bounds.y + bounds.h, damage->size.y) / block};
    for (int y = first.y; y < end.y; y++) {
        for (int x = first.x; x < end.x; x++)
            damage->hashes[y * damage->blocks.x + x] = damage->ground;
    }
}

/* A run of blocks right under one just as wide makes that one taller. */
static void add_run(Damage *damage, int y, int first, int end)
{
    int block = damage->block;
    SDL_Rect run = {first * block, y * block, min_int(end * block, damage->size.x) - first * block,
                    min_int(block, damage->size.y - y * block)};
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
