#include "joe/schema.h"

static const GuideEntry entries[] = {
    {"Joe", "Joe",
     "Must reach the exit. No fall hurts him, and a death only starts the level again."},
    {"Jasper", "Jasper",
     "Joe's helper. Swap between them: they share their keys, and can stand on each other."},
    {"exit", "Exit", "Touch it to win."},
    {"key|door", "Key and door", "A door opens for a key of its kind, and uses the key up."},
    {"blue-key|blue-door", "Blue key and door", "The same, but only for each other."},
    {"mine", "Mine", "Kills at a touch. A rolling ball blows it up."},
    {"water", "Water", "Deadly, until a log floats in it."},
    {"log|floating-log", "Log",
     "Push it to make a step. It falls, and in water it floats for good."},
    {"cart", "Cart", "Push it, with whatever stands on it. It never falls."},
    {"ball", "Ball",
     "Once pushed it rolls until it is stopped. It runs down slopes and is lost in water."},
    {"switch|moving piece", "Switch",
     "Each touch sends its piece out, or brings it back. Stand near it to see which."},
    {"button", "Button", "A solid switch: walk into it from its side."},
    {"lift", "Lift",
     "Carries what stands on it when its switch is touched, and crushes what is in its way."},
    {"teleport|pad", "Teleport",
     "A shimmering gate takes you to its other end. Some go only one way."},
    {"ice", "Ice", "You slide until you are off it, or hit something."},
    {"slope", "Slope", "Walk into its low side to step on top."},
    {"mushroom|medicine", "Mushroom and medicine",
     "A mushroom swaps left and right until you take medicine."},
    {"igor", "Igor", "Turns at walls and drops, and kills at a touch."},
    {"brick|ground|pipe", "Bricks, ground and pipes", "Solid."},
    {"plant|flag", "Plants and flags", "Only scenery."},
    {0},
};

const GuideText joe_guide = {
    .room_word = "level",
    .goal = "Get Joe to the exit.",
    .advice =
        "Joe's jump always has the same shape: two cells up and five across, unless something is "
        "in the way. So choose where to jump from. A setting can draw it for you.",
    .entries = entries,
};
