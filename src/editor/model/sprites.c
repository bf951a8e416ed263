#include "editor/model/sprites.h"

#include "base/sprite.h"
#include "editor/model/cells.h"

#include <stdio.h>
#include <string.h>

static bool look_alike(const Sprite *a, const Sprite *b)
{
    return a->frame_count == b->frame_count &&
           memcmp(a->shades, b->shades, (size_t)a->frame_count * sizeof *a->shades) == 0;
}

static int add_copy(Draft *draft, const Sprite *sprite)
{
    enum { SUFFIX_SIZE = sizeof "-99" };
    if (draft_room(draft)->sprite_count == MAX_SPRITES) {
        draft_refuse(draft, "A room has at most %d sprites.", MAX_SPRITES);
        return NO_SPRITE;
    }
    Sprite copy = *sprite;
    for (uint8_t number = 2; room_find_sprite(draft_room(draft), copy.name); number++)
        snprintf(copy.name, sizeof copy.name, "%.*s-%d", SPRITE_NAME_SIZE - SUFFIX_SIZE - 1,
                 sprite->name, number);
    Room *room = draft_change_room(draft);
    if (!room)
        return NO_SPRITE;
    *ARENA_PUSH(draft->arena, room->sprites, room->sprite_count) = copy;
    return room->sprite_count;
}

int edit_add_sprite(Draft *draft, const Sprite *sprite)
{
    const Room *room = draft_room(draft);
    for (int i = 0; i < room->sprite_count; i++) {
        if (strncmp(room->sprites[i].name, sprite->name, strlen(sprite->name)) == 0 &&
            look_alike(&room->sprites[i], sprite))
            return i + 1;
    }
    return add_copy(draft, sprite);
}

int edit_dress_thing(Draft *draft, int thing)
{
    const World *world = &draft->world;
    const Room *room = draft_room(draft);
    Thing dressed = room->things[thing];
    const Sprite *worn = thing_sprite(world, room, &dressed);
    if (worn)
        return (int)(worn - room->sprites) + 1;
    const char *art = thing_art(world, room, &dressed);
    Sprite sprite = {0};
    if (!art || !sprite_of_art(&sprite, world->schema->game, art))
        sprite = (Sprite){.frame_count = 1};
    strcpy(sprite.name, "mine");
    dressed.sprite = add_copy(draft, &sprite);
    edit_change_thing(draft, thing, dressed);
    return dressed.sprite;
}

void edit_change_sprite(Draft *draft, int sprite, const Sprite *changed)
{
    const Sprite *now = &draft_room(draft)->sprites[sprite - 1];
    bool is_same = look_alike(now, changed) && strcmp(now->name, changed->name) == 0;
    Room *room = is_same ? NULL : draft_change_room(draft);
    if (room)
        room->sprites[sprite - 1] = *changed;
}

bool edit_rename_sprite(Draft *draft, int sprite, const char *name)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    int other = room_find_sprite(draft_room(draft), name);
    if (!*name || name[strspn(name, allowed)] || strlen(name) >= SPRITE_NAME_SIZE)
        return draft_refuse(draft, "A name has up to %d letters, digits, '-' and '_'.",
                            SPRITE_NAME_SIZE - 1);
    if (other != NO_SPRITE && other != sprite)
        return draft_refuse(draft, "This room has a sprite of that name already.");
    Sprite renamed = draft_room(draft)->sprites[sprite - 1];
    memset(renamed.name, 0, sizeof renamed.name);
    memcpy(renamed.name, name, strlen(name));
    edit_change_sprite(draft, sprite, &renamed);
    return true;
}

void edit_remove_sprite(Draft *draft, int sprite)
{
    Room *room = draft_change_room(draft);
    if (!room)
        return;
    memmove(&room->sprites[sprite - 1], &room->sprites[sprite],
            (size_t)(room->sprite_count-- - sprite) * sizeof(Sprite));
    for (Thing *thing = room->things; thing < room->things + room->thing_count; thing++)
        thing->sprite =
            thing->sprite == sprite ? NO_SPRITE : thing->sprite - (thing->sprite > sprite);
}

bool sprite_copy_frame(Sprite *sprite, int frame)
{
    if (sprite->frame_count == SPRITE_FRAMES)
        return false;
    memmove(sprite->shades + frame + 1, sprite->shades + frame,
            (size_t)(sprite->frame_count++ - frame) * sizeof *sprite->shades);
    return true;
}

bool sprite_remove_frame(Sprite *sprite, int frame)
{
    if (sprite->frame_count == 1)
        return false;
    memmove(sprite->shades + frame, sprite->shades + frame + 1,
            (size_t)(--sprite->frame_count - frame) * sizeof *sprite->shades);
    memset(sprite->shades[sprite->frame_count], SHADE_CLEAR, sizeof *sprite->shades);
    return true;
}

static void rearrange(Sprite *sprite, int frame, int way_across, Point by)
{
    const Sprite old = *sprite;
    for (int y = 0; y < SPRITE_SIDE; y++) {
        for (int x = 0; x < SPRITE_SIDE; x++)
            sprite->shades[frame][wrap(y + by.y, SPRITE_SIDE)]
                          [wrap(way_across * x + by.x, SPRITE_SIDE)] = old.shades[frame][y][x];
    }
}

void sprite_roll_frame(Sprite *sprite, int frame, Point by)
{
    rearrange(sprite, frame, 1, by);
}

void sprite_flip_frame(Sprite *sprite, int frame)
{
    rearrange(sprite, frame, -1, (Point){SPRITE_SIDE - 1, 0});
}

void sprite_draw_line(Sprite *sprite, int frame, Point from, Point to, Shade shade)
{
    for (int i = 0; i <= line_steps(from, to); i++) {
        Point pixel = line_point(from, to, i);
        if (box_contains((Box){0, 0, SPRITE_SIDE, SPRITE_SIDE}, pixel))
            sprite->shades[frame][pixel.y][pixel.x] = (uint8_t)shade;
    }
}
