#include "scene/schema.h"

static const GuideEntry entries[] = {
    {"start", "The hero", "Has five lives. A fall out of the picture takes one."},
    {"end", "End", "Touch it to go on to the next scene."},
    {"ball", "Ball",
     "Not needed to win, but all of them earn a medal. They stay yours after a death."},
    {"enemy", "Enemy", "Hurts from every side, from above too. One that reddens is about to fire."},
    {"block", "Block", "Solid, whatever it is made of."},
    {0},
};

const GuideText scene_guide = {
    .room_word = "scene",
    .goal = "Run and jump to the end of each scene, and pick up the balls on the way if you can.",
    .advice = "A held jump climbs two blocks and clears a gap of three. You can steer in the air.",
    .entries = entries,
};
