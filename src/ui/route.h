/* Where the player goes next. He can go round the launcher, a game, its rooms and its replay in any
 * order, so these screens do not open each other. Each hands a Route to the router above them. */
#pragma once

#include "app/app.h"
#include "player/attempt.h"

typedef enum Destination {
    TO_LAUNCHER,
    /* These have the path of a level. A fresh start asks for the game's option, if it has one. */
    TO_START,
    TO_SAVED_GAME, /* or else the start */
    TO_RACE,
    TO_ROOMS,
    TO_REPLAY,  /* without a path, of the level that the replay names */
    TO_ENDING,  /* of the pack at the path */
    TO_DROPPED, /* the path is a level's, a pack's or a replay's */
    /* These hand an attempt on. */
    TO_TAKING_OVER,
    TO_REVIEW,
} Destination;

struct Route {
    Destination to;
    const char *path;
    Screen *instead_of; /* closes once there is something to show in its place; or NULL */
    const char *room;   /* where a start or a replay begins; or NULL */
    const char *replay; /* its path */
    Attempt *attempt;
};

/* Whatever does not load is explained in a message instead. */
void route_follow(App *app, Route route);
