/* The ways of moving, looking and shooting that all behaviours share. */
#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/weapons.h"

enum {
    GRAVITY = PIXEL * 5 / 4,
    FALL_SPEED = 16 * PIXEL,
    HASTE = 3 * PIXEL,
    FLYING_PUSH = PIXEL / 4,
    ARRIVAL = 12, /* a flyer slows down this many ticks from its goal */
};

int snet_pace(const Foe *foe)
{
    return snet_species(foe)->speed + (snet_gifts(foe) & GIFT_SPEED ? HASTE : 0);
}

Point snet_towards_hero(const Game *game, const Foe *foe)
{
    return point_sub(snet_hero_centre(game), snet_foe_centre(foe));
}

void snet_face_hero(const Game *game, Foe *foe)
{
    foe->facing = snet_towards_hero(game, foe).x < 0 ? -1 : 1;
}

/* Only full blocks hide him. */
bool snet_sees_hero(const Game *game, const Foe *foe, int range)
{
    Point from = snet_foe_centre(foe);
    Point way = snet_towards_hero(game, foe);
    if (!is_within(way, (Point){0, 0}, range))
        return false;
    int steps = max_int(abs(way.x), abs(way.y)) / TILE + 1;
    Point step = {way.x * PIXEL / steps, way.y * PIXEL / steps};
    for (int i = 1; i < steps; i++) {
        Point cell = terrain_cell_at(
            game->terrain, (Point){from.x + step.x * i / PIXEL, from.y + step.y * i / PIXEL});
        if (terrain_at(game->terrain, cell) == FILL_SOLID)
            return false;
    }
    return true;
}

/* Foes stay in their room: its sides and top stop them even where the hero may pass. */
static void keep_in_room(const Game *game, Body *body, Contact *contact)
{
    int x = clamp(body->at.x, 0, (game->room->size.x * TILE - body->size.x) * PIXEL);
    if (x != body->at.x) {
        body->at.x = x;
        body->velocity.x = 0;
        contact->wall = true;
    }
    if (body->at.y < 0)
        body->at.y = body->velocity.y = 0;
}

Contact snet_move_foe(Game *game, Foe *foe)
{
    Body *body = &foe->body;
    if (!(snet_species(foe)->gifts & GIFT_FLIGHT))
        body->velocity.y = min_int(body->velocity.y + GRAVITY, FALL_SPEED);
    Contact contact = body_move(body, game->terrain);
    keep_in_room(game, body, &contact);
    foe->grounded = contact.ground;
    return contact;
}

static bool is_safe_ahead(const Game *game, const Foe *foe)
{
    const Terrain *terrain = game->terrain;
    Box toe = box_beyond(body_box(&foe->body), left_or_right(foe->facing), 1);
    Point cell = terrain_cell_at(terrain, (Point){toe.x, toe.y + toe.h - 1});
    if (snet_kind_at(game, cell)->traits & TRAIT_DEADLY)
        return false;
    /* Down a slope, the ground ahead is lower by as much as the foe is wide. */
    return terrain_at(terrain, point_step(cell, DOWN)) != FILL_NONE ||
           terrain_sweep(terrain, toe, DOWN, TILE).gap < TILE;
}

/* Most steps are along a level floor with nothing ahead, which two cells are enough to tell. */
static bool is_plain_step(const Game *game, const Foe *foe, int speed)
{
    const Terrain *terrain = game->terrain;
    Box box = body_box(&foe->body);
    int toe = box.x + foe->facing * (speed / PIXEL + 1) + (foe->facing > 0 ? box.w - 1 : 0);
    Point cell = terrain_cell_at(terrain, (Point){toe, box.y});
    if (box.y + box.h != (cell.y + 1) * TILE || !room_contains(game->room, cell) ||
        game->room->tiles[room_index(game->room, cell)].id != 0 ||
        terrain_at(terrain, point_step(cell, DOWN)) != FILL_SOLID)
        return false;
    return !terrain_has_platform_in(terrain, box_grown(box, TILE / 2));
}

bool snet_walk(Game *game, Foe *foe, int speed)
{
    if (foe->grounded && is_plain_step(game, foe, speed)) {
        foe->body.velocity = (Point){foe->facing * speed, 0};
        foe->body.at.x += foe->body.velocity.x;
        return true;
    }

    bool safe = !foe->grounded || speed == 0 || is_safe_ahead(game, foe);
    /* Pressing down by its own speed keeps it on a slope. */
    if (foe->grounded)
        foe->body.velocity = (Point){safe ? foe->facing * speed : 0, speed};
    return !snet_move_foe(game, foe).wall && safe;
}

void snet_stand(Game *game, Foe *foe)
{
    snet_walk(game, foe, 0);
}

void snet_fly_to(Game *game, Foe *foe, Point goal)
{
    Point way = point_scale(point_sub(goal, snet_foe_centre(foe)), PIXEL / ARRIVAL);
    int pace = snet_pace(foe);
    Point *velocity = &foe->body.velocity;
    *velocity = (Point){approach(velocity->x, clamp(way.x, -pace, pace), FLYING_PUSH),
                        approach(velocity->y, clamp(way.y, -pace, pace), FLYING_PUSH)};
    if (velocity->x != 0 || velocity->y != 0)
        snet_move_foe(game, foe);
}

void snet_fire(Game *game, const Foe *foe, ShotKind kind, Point aim)
{
    if (snet_add_shot(game, kind, snet_foe_centre(foe), aim))
        run_emit(game->run, EVENT_SHOOT, snet_foe_centre(foe));
}

void snet_fire_fan(Game *game, const Foe *foe, Point aim, int count, int step)
{
    for (int i = 0; i < count; i++) {
        Point turned = snet_turned(snet_resized(aim, PIXEL), (i - count / 2) * step);
        snet_add_shot(game, SHOT_BULLET, snet_foe_centre(foe), turned);
    }
    run_emit(game->run, EVENT_SHOOT, snet_foe_centre(foe));
}
