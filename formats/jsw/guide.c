#include "jsw/schema.h"

static const GuideEntry entries[] = {
    {"start", "Willy", "Walks and jumps. Leave by any open edge to reach the next screen."},
    {"item", "Item", "It flashes. Touch it to collect it."},
    {"wall", "Wall", "Solid from every side."},
    {"floor", "Floor", "Stand on it, or jump up through it."},
    {"stairs", "Stairs", "Walk into their foot to climb them. Jump to pass through."},
    {"conveyor", "Conveyor",
     "Carries you along. Land on it walking against it, and you can keep going."},
    {"killer", "Killer", "Deadly to touch, or to stand on."},
    {"horizontal guardian|vertical guardian", "Guardian",
     "Goes to and fro on a fixed path, and kills at a touch."},
    {"arrow", "Arrow", "Crosses the screen, a moment after its warning sound."},
    {"rope", "Rope", "Jump to catch it. Left and right climb as it swings, and a jump lets go."},
    {"Maria", "Maria",
     "Bars the way to bed until you have every item. Then reaching the bed wins."},
    {"toilet", "Toilet", "Only scenery."},
    {"scenery", "Scenery", "Walk straight through it."},
    {0},
};

const GuideText jsw_guide = {
    .room_word = "screen",
    .goal = "Collect every item, on every screen of the house.",
    .advice = "Willy cannot steer once he has jumped, and a long fall kills him. Every screen "
              "draws its tiles in its own way; the pause menu has a map of where items remain.",
    .entries = entries,
};
