/* Makes each scene ready for play, and lays out the state. */
#include "scene/state.h"

enum { BALL_SIZE = 18, MOST_SHOTS = 1024 };

/* A start or end inside a block means the first free block above it. */
static Point lifted(const World *world, const Room *room, Role role)
{
    Point cell = room_find_thing(world, room, role)->at;
    while (room_kind_at(world, room, cell)->traits & TRAIT_SOLID)
        cell.y--;
    return cell;
}

static Ball ball_of(const World *world, const Room *room, const Thing *thing)
{
    Point centre = box_centre(thing_box(world, thing));
    return (Ball){box_around(centre, (Point){BALL_SIZE, BALL_SIZE}), thing_art(world, room, thing)};
}

static Scene prepare_scene(Arena *arena, const World *world, const Room *room)
{
    Scene scene = {
        .terrain = terrain_of_room(arena, world, room, 1 << LEFT | 1 << RIGHT),
        .start = lifted(world, room, ROLE_START),
        .end = lifted(world, room, ROLE_EXIT),
        .next = room->exits[EXIT_NEXT].room,
    };
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *thing = &room->things[i];
        Role role = thing_kind(world, thing)->role;
        if (role == ROLE_ITEM)
            *ARENA_PUSH(arena, scene.balls, scene.ball_count) = ball_of(world, room, thing);
        else if (role == ROLE_ENEMY)
            *ARENA_PUSH(arena, scene.enemies, scene.enemy_count) =
                scene_enemy_of(world, room, thing, scene.terrain);
    }
    return scene;
}

static int most_shots(const Scene *scene)
{
    int shots = 0;
    for (int i = 0; i < scene->enemy_count; i++)
        shots += scene_most_shots(&scene->enemies[i]);
    return min_int(shots, MOST_SHOTS);
}

/* The state has room for the busiest scene. */
size_t scene_lay_out(Cache *cache, void *state)
{
    Layout layout = {state};
    LAYOUT_TAKE(&layout, State, 1);
    cache->patrols = LAYOUT_TAKE(&layout, Patrol, cache->most_enemies);
    cache->shots = LAYOUT_TAKE(&layout, Shot, cache->most_shots);
    collection_lay_out(&cache->balls, &layout);
    return layout.size;
}

size_t scene_prepare(Run *run)
{
    const World *world = run->world;
    Cache *cache = run->cache = ARENA_NEW(run->arena, Cache, 1);
    cache->scenes = ARENA_NEW(run->arena, Scene, world->room_count);
    cache->balls = collection_of(run->arena, world, ROLE_ITEM, ANY_VARIANT);
    for (int i = 0; i < world->room_count; i++) {
        Scene *scene = &cache->scenes[i];
        *scene = prepare_scene(run->arena, world, &world->rooms[i]);
        cache->most_shots = max_int(cache->most_shots, most_shots(scene));
        cache->most_enemies = max_int(cache->most_enemies, scene->enemy_count);
    }
    return scene_lay_out(cache, NULL);
}
