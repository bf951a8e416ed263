#include "george/schema.h"

static const GuideEntry entries[] = {
    {"start", "George", "Digs in all four directions and never falls."},
    {"diamond", "Diamond",
     "Collect them all. They fall and roll like boulders, and kill like them."},
    {"boulder", "Boulder",
     "Falls, and kills if it lands on you. Push it sideways, even while it is falling."},
    {"earth", "Earth", "Holds things up until you dig it away."},
    {"exit", "Teleporter",
     "Opens when no diamond is left. On the main level, each leads to a map."},
    {"feeler", "Feeler", "Follows the wall on its left, through earth too, and kills at a touch."},
    {"cage", "Cage", "Lead a feeler into it, and it becomes a diamond that you need."},
    {"left curve|right curve|round wall", "Curved wall",
     "Boulders and diamonds roll off it, as they do off each other: to the left if they can."},
    {"life", "Extra life", "One more life, up to nine."},
    {"wall", "Wall", "Solid, whatever it is made of."},
    {0},
};

const GuideText george_guide = {
    .room_word = "map",
    .goal =
        "Collect every diamond of a map, then leave by its teleporter. Clear all the maps to win.",
    .advice = "George can step out from under a boulder, turn straight back and push it in "
              "mid-air. If you are stuck, the menu restarts the map at no cost.",
    .entries = entries,
};
