/* Screens made from small pictures, and played a step at a time.
 *
 *     .  air    #  wall    =  floor    /  `  stairs    >  <  conveyors    *  item    ^  killer
 *     %  scenery           W  Willy's head; he also takes up the column to its right
 */
#pragma once

#include "support/support.h"

/* Leaves room above a picture for a jump, and on both sides for a walk. */
#define MIDDLE ((Point){8, 4})
#define TOP_LEFT ((Point){0, 0})
#define CLOSED "none none none none"

/* A screen's file. `exits` are up, down, left and right; `lines` are added at the end. */
const char *screen_of(Point corner, const char *picture, const char *exits, const char *lines);
/* A level of screen 0001, and of 0002 unless that is NULL. */
World *level_of(const char *first, const char *second);
Trial *start_level(const char *first, const char *second);
/* A level of one closed screen, with the picture in the MIDDLE. */
Trial *start_picture(const char *picture);

/* Holds each of the script's tokens for a whole step. */
void take_steps(Trial *trial, const char *script);
/* Takes the steps, and expects Willy to be alive and to have gone this many pixels. */
void expect_move(Trial *trial, const char *script, int right, int down);
/* Takes the steps, and expects the last one to kill him. */
void expect_death(Trial *trial, const char *script);
void expect_arrival(Trial *trial, const char *screen, Point at);
