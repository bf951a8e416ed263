#include "medley/palette.h"

static const GuideEntry entries[] = {
    {"joe", "Joe", "Goes cell by cell. His jump is always two cells up and five across."},
    {"george", "George", "Never falls, goes in any direction, and digs through earth."},
    {"runner", "The runner", "Runs and jumps freely. Hold the jump to climb two cells."},
    {"exit", "Exit", "Opens when no diamond or cage is left. Any one hero may take it."},
    {"diamond", "Diamond", "Collect them all. They fall and roll as boulders do."},
    {"boulder", "Boulder",
     "Any hero can push it. It rolls off round things, and kills from above."},
    {"earth", "Earth", "George digs it, bombs clear it, and feelers pass through it."},
    {"feeler", "Feeler", "Keeps whatever is solid on its left, and kills at a touch."},
    {"cage", "Cage", "Becomes a diamond when a feeler gets into it."},
    {"belt", "Belt", "Carries whatever stands on it. A live wire turns it round."},
    {"key|door gold|door red|door green|door blue", "Key and door",
     "A door opens for a key of its colour, and uses it up. The heroes share their keys."},
    {"teleport", "Teleport", "Sends anything to the other one of its number, if that is free."},
    {"switch|piece", "Switch and piece",
     "A touch sends out the pieces of that number, and the next brings them back. A live wire "
     "holds a piece out too."},
    {"mover", "Mover", "Goes to and fro. If it is wired, it runs only while the wire is live."},
    {"wire", "Wire", "Glows while it is live. Follow it to see what works what."},
    {"button", "Button", "Live while a hero, a feeler or anything loose is on it."},
    {"lever", "Lever", "Stand at it and flip it. It stays as you leave it."},
    {"tripwire", "Tripwire", "Live while anything breaks its green beam."},
    {"alternator", "Alternator", "Live and dead by turns."},
    {"and|or|xor", "Gates",
     "Round: live if both sides are. Pointed: if either is. Barred: if just one is."},
    {"not|buffer", "Not and buffer",
     "With a ring, it is live when its input is dead. Without, it passes the signal on."},
    {"door", "Door", "Open while it is live. It never shuts on anything."},
    {"laser", "Laser", "Deadly while it is live. Anything solid stops its beam."},
    {"bomb", "Bomb",
     "Goes off when it is live, and clears earth, boulders, feelers and cracked blocks."},
    {"destroyable", "Cracked block", "Solid until a bomb clears it."},
    {"ice", "Ice", "You slide until you are off it, or hit something."},
    {"spikes", "Spikes", "Deadly, unless something lies on them."},
    {"oneway", "Ledge", "Can be stood on, and passed from below."},
    {"block", "Block", "Solid."},
    {0},
};

const GuideText medley_guide = {
    .room_word = "room",
    .goal = "Collect the diamonds, fill the cages, and get any hero to the exit.",
    .advice =
        "Every rule works on every thing: a boulder rides a belt, presses a button and takes a "
        "teleport just as you do. Heroes who wait still fall, ride and press buttons.",
    .entries = entries,
};
