/* The room, and everybody in it. */
#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/hud.h"
#include "snet/weapons.h"

enum {
    IDENTITY_PARASOL = IDENTITY_OTHERS,
    IDENTITY_SHOTS,
    IDENTITY_FOES = IDENTITY_SHOTS + MAX_SHOTS,
    MARKS_OF_A_FOE = 2 + ORBS, /* itself, its bubble or deck, and its orbs */
    IDENTITY_MOVERS = IDENTITY_FOES + MARKS_OF_A_FOE * (UINT8_MAX + 1),
};

enum {
    ROPE_COLOUR = 0xD4DCF0,
    WARNING_COLOUR = 0xFF6060,
    DAZED_COLOUR = 0x9098C0,
    STAR_COLOUR = 0xFFE060,
    FLAME_COLOUR = 0xFF9030,
    WIND_COLOUR = 0xC8F0FF,
    TRACK_COLOUR = 0x98A4C4,
    BUBBLE_LINK = 0x60C0FF,
    EXPLOSION_LINK = 0xFF6040,
    SPEED_LINK = 0xFFE040,
};

enum { FADING_TICKS = 25, PULSE_TICKS = 16, STREAKS = 14, AIRCRAFT_HEIGHT = 60 };

typedef enum Pose { IDLE, RUNNING, JUMPING, FALLING, SLIDING, HURT, POSE_COUNT } Pose;

static const char *const poses[CHARACTER_COUNT][POSE_COUNT] = {
    {"scout-idle", "scout-run", "scout-jump", "scout-fall", "scout-slide", "scout-hurt"},
    {"soldier-idle", "soldier-run", "soldier-jump", "soldier-fall", "soldier-slide",
     "soldier-hurt"},
    {"spy-idle", "spy-run", "spy-jump", "spy-fall", "spy-slide", "spy-hurt"},
};

/* On and off every few ticks; steadily on for a player who has asked for no flashing. */
static bool blinks(const View *view)
{
    return view->calm || view->tick / 2 % 2;
}

static Mark *show(View *view, const char *art, Box box, int identity, unsigned style)
{
    Mark *mark = view_sprite(view, art, box);
    mark->identity = identity;
    mark->style = style;
    return mark;
}

static void show_line(View *view, Point from, Point to, Rgb colour, int width, unsigned style)
{
    Mark *line = view_line(view, from, to, colour);
    line->scale = width;
    line->style = style;
}

/* Turns a picture that points right. */
static unsigned heading_style(Point heading)
{
    if (abs(heading.y) <= abs(heading.x))
        return facing_style(heading.x);
    return STYLE_TRANSPOSE | (heading.y < 0 ? STYLE_FLIP_Y : 0);
}

static void clear_group(const Game *game, View *view, Group group)
{
    const Roster *roster = &game->rosters[group];
    for (int i = 0; i < roster->count; i++) {
        if (group != GROUP_PICKUPS || bitset_has(game->taken, i))
            view_set_tile(view, roster->cells[i], 0);
    }
}

/* Tiles that only say where something starts are not shown, nor what has been collected. */
static void show_tiles(const Game *game, View *view)
{
    clear_group(game, view, GROUP_MOVERS);
    clear_group(game, view, GROUP_ENEMIES);
    clear_group(game, view, GROUP_BOSSES);
    clear_group(game, view, GROUP_PICKUPS);
    for (int i = 0; i < room_area(game->room); i++) {
        const TileKind *kind = &game->world->palette[view->tiles[i].id];
        if (kind->role == ROLE_POWER_UP && snet_has_power(game->state, (PowerUp)kind->variant))
            view->tiles[i] = (ViewTile){0};
    }
}

static void show_movers(const Game *game, View *view)
{
    int count = game->rosters[GROUP_MOVERS].count;
    for (const Mover *mover = game->movers; mover < game->movers + count; mover++) {
        Point step = point_scale(step_of(mover->track.direction), TILE);
        Point first = point_sub(box_centre(mover->home), point_scale(step, mover->track.start));
        show_line(view, first, point_add(first, point_scale(step, mover->track.length)),
                  TRACK_COLOUR, 2, STYLE_GHOST);
    }
    for (int i = 0; i < count; i++) {
        Mark *mark = show(view, "mover", game->platforms[i].box, IDENTITY_MOVERS + i, 0);
        mark->frame = game->platforms[i].one_way;
        mark->name = "mover";
    }
}

/* A pulse runs along each link, from the lender. */
static void show_links(const Game *game, View *view, const Foe *networker)
{
    unsigned own = snet_species(networker)->gifts;
    Rgb colour = own & GIFT_BUBBLE ? BUBBLE_LINK : own & GIFT_SPEED ? SPEED_LINK : EXPLOSION_LINK;
    Point from = snet_foe_centre(networker);
    for (const Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (!snet_is_linked(networker, foe))
            continue;
        Point way = point_sub(snet_foe_centre(foe), from);
        int along = view->tick % PULSE_TICKS;
        Point pulse = {from.x + way.x * along / PULSE_TICKS, from.y + way.y * along / PULSE_TICKS};
        show_line(view, from, snet_foe_centre(foe), colour, 3, STYLE_GHOST);
        view_fill(view, box_around(pulse, (Point){6, 6}), colour);
    }
}

/* Here and for the aircraft, multiples of odd numbers only serve to scatter the streaks. */
static void show_suction(View *view, Point mouth)
{
    enum { FARTHEST = 9 * TILE, SPEED = 14, LENGTH = 28 };
    for (int i = 0; i < STREAKS; i++) {
        int distance = TILE + wrap(i * 97 - view->tick * SPEED, FARTHEST);
        Point way = snet_turned((Point){PIXEL, 0}, i * 7);
        show_line(view, point_add(mouth, snet_resized(way, distance)),
                  point_add(mouth, snet_resized(way, distance + LENGTH)), WIND_COLOUR, 2,
                  STYLE_GHOST);
    }
}

static void show_aircraft(View *view, const Foe *foe, int identity)
{
    Box deck = snet_deck_of(foe);
    Mark *hull = show(view, "boss-aircraft", (Box){deck.x, deck.y, deck.w, AIRCRAFT_HEIGHT},
                      identity + 1, 0);
    hull->frame = view->tick / 2;
    if (foe->phase == PHASE_WARN && blinks(view))
        hull->colour = WARNING_COLOUR;
    for (int i = 0; i < STREAKS / 2 && foe->phase == PHASE_ATTACK; i++) {
        Point at = {deck.x + wrap(i * 83 - view->tick * 22, deck.w), deck.y - 8 - i * 11};
        show_line(view, at, (Point){at.x + TILE, at.y}, WIND_COLOUR, 2, STYLE_GHOST);
    }
}

/* What shows that an attack is coming, or going on. */
static void show_threat(const Game *game, View *view, const Foe *foe)
{
    unsigned gifts = snet_gifts(foe);
    Point centre = snet_foe_centre(foe);
    if (gifts & GIFT_SIGHT && foe->phase == PHASE_WARN)
        show_line(view, centre, snet_hero_centre(game), WARNING_COLOUR, 2, STYLE_GHOST);
    if (gifts & GIFT_SWORD && foe->phase == PHASE_ATTACK) {
        Box sword = snet_sword_box(foe);
        Mark *flame = show(view, "shot-wind", sword, IDENTITY_NONE, facing_style(foe->facing));
        flame->colour = FLAME_COLOUR;
        flame->frame = foe->timer;
    }
    if (foe->kind == FOE_VACUUM && foe->phase == PHASE_ATTACK)
        show_suction(view, centre);
    if (foe->kind == FOE_CORE && foe->phase == PHASE_WARN) {
        Box box = body_box(&foe->body);
        int drop = terrain_sweep(game->terrain, box, DOWN, VIEW_SIZE).gap;
        view_fill(view, (Box){box.x, box.y + box.h, box.w, drop}, WARNING_COLOUR)->style =
            STYLE_GHOST;
    }
}

static void show_shields(View *view, const Foe *foe, int identity)
{
    const Species *species = snet_species(foe);
    Box box = body_box(&foe->body);
    bool shut = foe->boss && foe->kind != FOE_AIRCRAFT && species->guard &&
                species->guard(foe, (Point){0, 0});
    if (shut || snet_has_bubble(foe))
        show(view, "bubble-shield", box, identity + 1, 0)->scale = shut ? 2 + box.h / 90 : 1;
    for (int i = 0; i < ORBS && species->gifts & GIFT_ORBIT; i++)
        show(view, "orbit-shield", snet_orb_box(foe, i), identity + 2 + i, 0);
}

static void show_foe(const Game *game, View *view, const Foe *foe)
{
    const Species *species = snet_species(foe);
    int slot = (int)(foe - game->foes);
    int identity = IDENTITY_FOES + slot * MARKS_OF_A_FOE;
    if (foe->kind == FOE_AIRCRAFT)
        show_aircraft(view, foe, identity);
    show_threat(game, view, foe);

    bool is_turret = foe->kind == FOE_AIRCRAFT;
    bool dazed = foe->phase == PHASE_REST && species->behaviour != AS_SLIME && !is_turret &&
                 foe->kind != FOE_VACUUM;
    unsigned style = facing_style(is_turret ? snet_towards_hero(game, foe).x : foe->facing) |
                     (species->gifts & GIFT_FLIGHT && !is_turret ? 0 : STYLE_STANDING) |
                     (foe->flash && !view->calm ? STYLE_WHITE : 0) |
                     (foe->thrown ? STYLE_FLIP_Y : 0);
    if (foe->kind == FOE_CORE || foe->kind == FOE_VACUUM)
        style &= ~(unsigned)STYLE_FLIP_X;
    Mark *mark = show(view, species->art, body_box(&foe->body), identity, style);
    bool hurries = foe->phase == PHASE_ATTACK || snet_gifts(foe) & GIFT_SPEED;
    mark->name = foe->boss ? "boss" : "enemy";
    mark->frame = dazed ? 0 : view->tick / (hurries ? 1 : 4) + slot;
    if (dazed)
        mark->colour = DAZED_COLOUR;
    else if ((foe->phase == PHASE_WARN && blinks(view)) || (foe->flash && !view->calm))
        mark->colour = WARNING_COLOUR;
    show_shields(view, foe, identity);
}

static void show_shot(const Game *game, View *view, const Shot *shot)
{
    const ShotTraits *traits = &snet_shot_traits[shot->kind];
    Point heading = {shot->dx, shot->dy};
    if (shot->kind == SHOT_HOOK)
        show_line(view, snet_hero_centre(game), snet_shot_centre(shot), ROPE_COLOUR, 2, 0);
    Mark *mark = show(view, traits->art, snet_shot_box(shot),
                      IDENTITY_SHOTS + (int)(shot - game->state->shots), heading_style(heading));
    mark->name = traits->name;
    mark->frame = view->tick / 2;
    if (shot->kind == SHOT_BLOX || shot->kind == SHOT_BLOCK)
        mark->frame = shot->kind == SHOT_BLOX || (shot->life < FADING_TICKS && blinks(view));
    if (shot->kind == SHOT_JAB) {
        mark->frame = 1;
        mark->box = box_moved(snet_hero_box(game), snet_resized(heading, TILE));
    }
    if (shot->kind == SHOT_MINE && blinks(view))
        mark->style = STYLE_WHITE;
}

static Pose pose_of(const Hero *hero)
{
    if (snet_is_standing(hero))
        return hero->body.velocity.x != 0 ? RUNNING : IDLE;
    if (hero->helpless && hero->mercy)
        return HURT;
    if (hero->body.velocity.y < 0)
        return JUMPING;
    return hero->wall_grace == WALL_GRACE ? SLIDING : FALLING;
}

static void show_hero(const Game *game, View *view)
{
    const Hero *hero = &game->state->hero;
    Box box = snet_hero_box(game);
    if (hero->rope) {
        Point anchor = {hero->anchor_x, hero->anchor_y};
        show_line(view, box_centre(box), anchor, ROPE_COLOUR, 2, 0);
        show(view, "hook", box_at(anchor, (Point){0, 0}), IDENTITY_NONE,
             heading_style(point_sub(anchor, box_centre(box))));
    }
    unsigned style = facing_style(hero->facing);
    if (hero->gliding) {
        Box overhead = box_moved(box, (Point){hero->facing * 8, -HERO_HEIGHT * 2 / 3});
        show(view, "parasol", overhead, IDENTITY_PARASOL, style);
    }
    Pose pose = pose_of(hero);
    style |= STYLE_STANDING | (hero->mercy && blinks(view) ? STYLE_GHOST : 0);
    Mark *mark = show(view, poses[game->state->character][pose], box, IDENTITY_HERO, style);
    mark->frame = view->tick / (pose == RUNNING ? 2 : 12);
    if (hero->invincible > FADING_TICKS || (hero->invincible && blinks(view)))
        show(view, "bubble-shield", box, IDENTITY_NONE, 0)->colour = STAR_COLOUR;
}

void snet_view(Run *run, View *view)
{
    Game *game = snet_game_of(run);
    const State *state = game->state;
    snet_place_platforms(game);
    snet_place_decks(game);
    view_room(view, game->world, state->room);
    grid_view(game->grid, view);
    view->camera = snet_camera(game);
    show_tiles(game, view);
    snet_show_props(game, view);
    snet_list_occupants(game);
    circuit_view(game->circuit, view);
    show_movers(game, view);
    for (const Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (snet_is_networker(foe))
            show_links(game, view, foe);
    }
    for (const Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (foe->kind)
            show_foe(game, view, foe);
    }
    for (int i = 0; i < state->shot_count; i++) {
        if (state->shots[i].kind)
            show_shot(game, view, &state->shots[i]);
    }
    if (!state->hero.dying)
        show_hero(game, view);
    snet_show_hud(game, view);
}
