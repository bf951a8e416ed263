/* Running and jumping. A Hero is plain data without padding, fit for a state. */
#pragma once

#include "rules/body.h"
#include "wuplay/engine.h"

enum { HERO_WIDTH = 20, HERO_HEIGHT = 26, RUN_SPEED = 5 };

typedef struct Hero {
    Body body;
    uint8_t airborne; /* ticks since he left the ground, up to the first that is too late to jump */
    uint8_t wish;     /* ticks for which an early press of jump still counts */
    Buttons held;     /* of those that act once a press */
    bool faces_left;
} Hero;

/* At rest in a box that is free. */
Hero scene_hero_at(const Terrain *terrain, Box box);
/* `pressed` are those of `buttons` that were not held on the tick before. */
void scene_hero_move(Hero *hero, Run *run, const Terrain *terrain, Buttons buttons,
                     Buttons pressed);
/* Whether a press of jump on the next tick would lift him off. */
bool scene_hero_can_jump(const Hero *hero);
