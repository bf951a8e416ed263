/* The circuit of the room that the hero is in: wires, gates, inputs and outputs. Blasts and broken
 * wires change it, so it also keeps which of the room's tiles have been destroyed.
 *
 * What must be remembered is a flat block that the engine keeps in its state: a bit for each part
 * of the room, and one for each lever of the world. The Circuit is a cache in the run's arena, and
 * a tick costs what changed. It emits its own events. An engine's tick goes:
 *
 *     if (run->stale) circuit_catch_up(circuit);    (in its other functions too)
 *     circuit_tick(circuit);
 *     ...move among circuit_room(circuit), flip levers, destroy tiles...
 *     circuit_sense(circuit, &crowd);
 *     ...hurt whoever circuit_laser_hits or circuit_blast_hits... */
#pragma once

#include "wuplay/engine.h"

typedef struct Circuit Circuit;

/* What is in the room besides its tiles, in pixels. Both kinds press buttons, break a tripwire's
 * beam and keep a door from closing. Only solids (movers, thrown blocks) stop a beam. */
typedef struct Crowd {
    const Box *bodies;
    int body_count;
    const Box *solids;
    int solid_count;
} Crowd;

Circuit *circuit_new(Run *run);
/* A multiple of 8. */
size_t circuit_memory_size(const Circuit *circuit);
/* Takes its zeroed block of the state, aligned to 8, and sets the levers that "levers" names.
 * circuit_enter must follow. */
void circuit_start(Circuit *circuit, void *memory, const Fields *fields);
/* Writes "levers". */
void circuit_progress(const Circuit *circuit, Fields *fields);

/* Starts a room afresh, but for its levers. Doors that the hero's box is in stand open. */
void circuit_enter(Circuit *circuit, int room, Box hero);
/* Follows a state that was replaced from outside. Within a room it costs what differs. */
void circuit_catch_up(Circuit *circuit);
/* The room as it stands, with tile 0 for open doors, spent bombs and whatever was destroyed.
 * The pointer stays good for the whole run, and always shows the room that was entered last. */
const Room *circuit_room(const Circuit *circuit);
/* A number that changes whenever a tile of that room does. */
unsigned circuit_revision(const Circuit *circuit);

/* Gates answer what they read at the end of the last tick, and alternators flip. */
void circuit_tick(Circuit *circuit);
/* Flips one lever that the box touches, if there is one. */
bool circuit_flip_lever(Circuit *circuit, Box box);
/* Removes the tile in a cell, if it is destroyable. */
bool circuit_destroy(Circuit *circuit, Point cell);
/* Buttons and tripwires feel the crowd; then doors open or close, and live bombs go off. */
void circuit_sense(Circuit *circuit, const Crowd *crowd);

/* Whether circuit_sense reads its crowd in this room. If not, an empty one will do. */
bool circuit_needs_crowd(const Circuit *circuit);
/* Whether the wire or part in a cell is live. */
bool circuit_is_live(const Circuit *circuit, Point cell);
/* In any room. Levers count from 0 through the world, in reading order. */
bool circuit_lever_is_on(const Circuit *circuit, int lever);
/* Whether a live laser's beam touches the box. Only the crowd's solids matter. */
bool circuit_laser_hits(const Circuit *circuit, Box box, const Crowd *crowd);
/* Whether a bomb that went off in the last circuit_sense reaches the box. */
bool circuit_blast_hits(const Circuit *circuit, Box box);

/* After view_room: lights what is live, opens doors, clears what is gone and draws the beams. */
void circuit_view(const Circuit *circuit, View *view, const Crowd *crowd);
