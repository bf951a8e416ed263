#include "rules/body.h"

/* Whole pixels that a move of `by` subpixels crosses. */
static int pixels_crossed(int from, int by)
{
    return ((from + by) >> SUBPIXEL_BITS) - (from >> SUBPIXEL_BITS);
}

/* Drops the fraction, so that all bodies at rest in one place are equal. */
static int whole_pixel(int subpixels)
{
    return subpixels & -PIXEL;
}

/* Takes away the part of the velocity that points into a slope. */
static void deflect(Body *body, Point normal)
{
    int into = point_dot(body->velocity, normal);
    int length = point_dot(normal, normal);
    if (into >= 0)
        return;
    body->velocity.x -= into * normal.x / length;
    body->velocity.y -= into * normal.y / length;
}

static inline void touch(Body *body, Point normal, Contact *contact)
{
    if (normal.x != 0)
        deflect(body, normal);
    else if (body->velocity.y * normal.y < 0)
        body->velocity.y = 0;

    if (normal.y < 0) {
        contact->ground = true;
        contact->normal = normal;
    } else {
        contact->ceiling = true;
    }
}

/* Moves up or down as far as it can. A body that ends right against something has hit it. */
static inline Hit shift_y(Body *body, const Terrain *terrain, int by)
{
    int pixels = abs(pixels_crossed(body->at.y, by));
    Hit hit = terrain_sweep(terrain, body_box(body), by < 0 ? UP : DOWN, pixels + 1);
    if (hit.gap > pixels)
        body->at.y += by;
    else
        body->at.y = whole_pixel(body->at.y) + (by < 0 ? -hit.gap : hit.gap) * PIXEL;
    return hit;
}

/* Which way, up (-1) or down (1), a body might slip round what it has hit; 0 at a wall. */
static int way_round(Box box, const Hit *hit)
{
    if (hit->normal.y != 0)
        return sign(hit->normal.y);
    if (box.y + box.h - hit->solid.y <= BODY_STEP)
        return -1;
    return hit->solid.y + hit->solid.h - box.y <= BODY_STEP;
}

/* Moves up or down by the few pixels that clear the way ahead. */
static bool slip_round(Body *body, const Terrain *terrain, Direction way, const Hit *hit)
{
    Box box = body_box(body);
    int side = way_round(box, hit);
    if (side == 0)
        return false;
    int room = terrain_sweep(terrain, box, side < 0 ? UP : DOWN, BODY_STEP).gap;
    for (int step = 1; step <= room; step++) {
        if (!terrain_touches(terrain, box_moved(box, (Point){0, side * step}), way)) {
            body->at.y += side * step * PIXEL;
            return true;
        }
    }
    return false;
}

/* Moves sideways, along any slopes, and gives the normal of the last of them. False at a wall. */
static inline bool shift_x(Body *body, const Terrain *terrain, int by, Point *slant)
{
    Direction way = left_or_right(by);
    int goal = body->at.x + by;
    for (int left = abs(pixels_crossed(body->at.x, by)); left > 0;) {
        Hit hit = terrain_sweep(terrain, body_box(body), way, left);
        if (hit.gap == left)
            break;
        left -= hit.gap;
        body->at.x = whole_pixel(body->at.x) + sign(by) * hit.gap * PIXEL;
        if (!slip_round(body, terrain, way, &hit))
            return false;
        if (hit.normal.y != 0)
            *slant = hit.normal;
    }
    body->at.x = goal;
    return true;
}

Contact body_move(Body *body, const Terrain *terrain)
{
    Contact contact = {0};
    Point by = body->velocity;
    Point above = by.y < 0 ? shift_y(body, terrain, by.y).normal : (Point){0, 0};
    Point slant = {0, 0};
    contact.wall = !shift_x(body, terrain, by.x, &slant);
    Point below = by.y >= 0 ? shift_y(body, terrain, by.y).normal : (Point){0, 0};

    if (above.y != 0)
        touch(body, above, &contact);
    if (slant.y != 0)
        touch(body, slant, &contact);
    if (below.y != 0)
        touch(body, below, &contact);
    if (contact.wall)
        body->velocity.x = 0;
    return contact;
}

Contact body_settle(Body *body, const Terrain *terrain, int reach)
{
    Hit hit = terrain_sweep(terrain, body_box(body), DOWN, reach + 1);
    if (hit.gap <= reach)
        body->at.y = whole_pixel(body->at.y) + hit.gap * PIXEL;
    return (Contact){.ground = hit.gap <= reach, .normal = hit.normal};
}

void body_shove(Body *body, const Terrain *terrain, Point by)
{
    Point slant;
    if (by.x != 0)
        shift_x(body, terrain, by.x, &slant);
    if (by.y != 0)
        shift_y(body, terrain, by.y);
}

/* A platform carries what stood on it, and what its top has risen into. */
static bool carries(const Platform *platform, Box box)
{
    Box was = box_moved(platform->box, point_scale(platform->motion, -1));
    int feet = box.y + box.h;
    return box.x < was.x + was.w && was.x < box.x + box.w && feet <= was.y &&
           (feet == was.y || feet > platform->box.y);
}

static void ride_on_top(Body *body, const Terrain *terrain)
{
    Box box = body_box(body);
    Point best = {0, 0};
    bool carried = false;
    for (int i = 0; i < terrain->platform_count; i++) {
        const Platform *platform = &terrain->platforms[i];
        if (!carries(platform, box))
            continue;
        /* Of several platforms, the one that ends highest has the body. */
        Point by = {platform->motion.x, platform->box.y - box.y - box.h};
        if (!carried || by.y < best.y || (by.y == best.y && best.x == 0))
            best = by;
        carried = true;
    }
    body_shove(body, terrain, point_scale(best, PIXEL));
}

/* How far a box must go to be just ahead of a platform. */
static Point way_out(const Platform *platform, Box box)
{
    Point motion = platform->motion;
    Direction way = motion.x ? left_or_right(motion.x) : motion.y > 0 ? DOWN : UP;
    return point_scale(step_of(way), -box_gap(platform->box, way, box));
}

bool body_ride(Body *body, const Terrain *terrain)
{
    ride_on_top(body, terrain);
    bool pushed = false;
    for (int i = 0; i < terrain->platform_count; i++) {
        const Platform *platform = &terrain->platforms[i];
        if (!platform->one_way && box_overlaps(platform->box, body_box(body))) {
            body_shove(body, terrain, point_scale(way_out(platform, body_box(body)), PIXEL));
            pushed = true;
        }
    }
    return !pushed || !terrain_blocks(terrain, body_box(body));
}
