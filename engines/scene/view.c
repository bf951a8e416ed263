/* What a scene looks like in play. */
#include "scene/state.h"

/* Ticks a frame. */
enum { BALL_PACE = 3, END_PACE = 3, ENEMY_PACE = 4, SHOT_PACE = 2, STAND_PACE = 10, RUN_PACE = 2 };

enum { WARNING_MS = 8 * TICK_MS, WARNING_TINT = 0xFF8070, GOLD = 0xFFD84A };
enum { SHOT_IDENTITIES = 512 };

static Mark *show(View *view, const char *art, Point centre, int frame)
{
    Mark *mark = view_sprite(view, art, box_around(centre, (Point){BLOCK, BLOCK}));
    mark->frame = frame;
    return mark;
}

static void show_end(View *view, const Scene *scene)
{
    Mark *mark = view_sprite(view, "end", box_of_cell(scene->end, BLOCK));
    mark->frame = view->tick / END_PACE;
    mark->style = STYLE_STANDING;
    mark->name = "end";
    mark->is_fixture = true;
}

/* The glint runs along a row of balls. */
static void show_balls(View *view, const Run *run, const Scene *scene)
{
    for (int i = 0; i < scene->ball_count; i++) {
        if (has_ball(run, i))
            continue;
        Point centre = box_centre(scene->balls[i].box);
        int frame = view->tick / BALL_PACE + (PICTURE_WIDTH - centre.x) / BLOCK;
        Mark *mark = show(view, scene->balls[i].art, centre, frame);
        mark->name = "ball";
        mark->is_fixture = true;
    }
}

/* One that fires seldom enough reddens just before it does. */
static bool is_about_to_fire(const Enemy *enemy, Patrol patrol)
{
    return enemy->fire_time > 2 * WARNING_MS && patrol.charge + WARNING_MS >= enemy->fire_time;
}

static void show_enemies(View *view, const Run *run, const Scene *scene)
{
    for (int i = 0; i < scene->enemy_count; i++) {
        const Enemy *enemy = &scene->enemies[i];
        Patrol patrol = cache_of(run)->patrols[i];
        Point centre = in_pixels(enemy_centre(enemy, patrol));
        Mark *mark = show(view, enemy->art, centre, view->tick / ENEMY_PACE + i);
        mark->name = "enemy";
        mark->identity = IDENTITY_OTHERS + i;
        mark->style = facing_style(enemy_facing(enemy, patrol));
        mark->colour = is_about_to_fire(enemy, patrol) && !view->calm ? WARNING_TINT : WHITE;
    }
}

/* A shot is known by its owner and the tick on which it was fired, which its speed tells. */
static int shot_identity(const View *view, const Scene *scene, const Shot *shot)
{
    int age = (shot->fall_speed - scene->enemies[shot->owner].shot_velocity.y) / SHOT_GRAVITY;
    return IDENTITY_OTHERS + scene->enemy_count + shot->owner * SHOT_IDENTITIES +
           wrap(view->tick - age, SHOT_IDENTITIES);
}

static void show_shots(View *view, const Run *run, const Scene *scene)
{
    for (int i = 0; i < state_of(run)->shot_count; i++) {
        const Shot *shot = &cache_of(run)->shots[i];
        Mark *mark = show(view, "shot", in_pixels(shot->at), view->tick / SHOT_PACE);
        mark->name = "shot";
        mark->identity = shot_identity(view, scene, shot);
    }
}

static Mark *show_pose(View *view, const Runner *hero)
{
    Point velocity = hero->body.velocity;
    Mark *mark = view_sprite(view, "hero-stand", body_box(&hero->body));
    mark->frame = view->tick / STAND_PACE;
    if (hero->airborne > 0) {
        mark->art = velocity.y < 0 ? "hero-rise" : "hero-fall";
        mark->frame = view->tick / RUN_PACE;
    } else if (velocity.x != 0) {
        mark->art = "hero-run";
        mark->frame = view->tick / RUN_PACE;
    }
    return mark;
}

/* After a death he is gone for a moment, and then fades back in. */
static void show_hero(View *view, const State *state)
{
    if (state->lives == 0 || state->reviving > REVIVAL_TICKS / 2)
        return;
    Mark *mark = show_pose(view, &state->hero);
    mark->identity = IDENTITY_HERO;
    mark->style = STYLE_STANDING | (state->hero.faces_left ? STYLE_FLIP_X : 0) |
                  (state->reviving > 0 ? STYLE_GHOST : 0);
}

/* The scene fills the picture, so the counters lie over its top corners, each on a dark plate. */
static void show_panel(View *view, const Run *run)
{
    enum { MARGIN = 4, INSET = 6, PLATE_WIDTH = 92, PLATE_HEIGHT = 20, ICON = 16, TEXT_Y = 8 };
    const Point icon = {ICON, PLATE_HEIGHT};
    const State *state = state_of(run);
    Box left = {MARGIN, MARGIN, PLATE_WIDTH, PLATE_HEIGHT};
    Box right = box_moved(left, (Point){PICTURE_WIDTH - PLATE_WIDTH - 2 * MARGIN, 0});

    view_icon(view, "plate", left);
    for (int i = 0; i < LIVES; i++) {
        Box box = box_at((Point){left.x + INSET + i * ICON, MARGIN}, icon);
        view_icon(view, "heart", box)->frame = i >= state->lives;
    }
    view_icon(view, "plate", right);
    view_icon(view, "ball-icon", box_at((Point){right.x + INSET, MARGIN}, icon));
    bool has_all = state->balls == cache_of(run)->balls.count;
    view_text(view, (Point){right.x + 2 * INSET + ICON, TEXT_Y}, has_all ? GOLD : WHITE, "%d/%d",
              state->balls, cache_of(run)->balls.count);
}

void scene_view(Run *run, View *view)
{
    const Scene *scene = scene_of(run);
    view_room(view, run->world, state_of(run)->room);
    show_end(view, scene);
    show_balls(view, run, scene);
    show_shots(view, run, scene);
    show_enemies(view, run, scene);
    show_hero(view, state_of(run));
    show_panel(view, run);
}
