/* The circuit of the grid's room: wires, gates, inputs and outputs. An open door and a spent bomb
 * are empty cells of the grid, and the circuit feels the grid's occupants and loose things.
 *
 * The state remembers a bit for each gate and input. The Circuit is a cache in the run's arena, and
 * a tick costs what changed. It emits its own events. An engine's tick goes:
 *
 *     circuit_tick(circuit);
 *     ...move, flip levers, destroy tiles...
 *     circuit_sense(circuit);
 *     ...hurt whoever circuit_laser_hits or circuit_blast_hits... */
#pragma once

#include "rules/grid.h"
#include "rules/signal.h"

/* The grid must have a terrain by the time that it is used. */
Circuit *circuit_new(Grid *grid);
void circuit_lay_out(Circuit *circuit, Layout *layout);

/* After grid_enter: starts the room with everything dead. */
void circuit_enter(Circuit *circuit);
/* After that: doors stand open at once if they are live, or the box is in them. */
void circuit_open_doors(Circuit *circuit, Box box);
/* After grid_catch_up. Within a room it costs what differs. */
void circuit_catch_up(Circuit *circuit);

/* Gates answer what they read at the end of the last tick, and alternators flip. */
void circuit_tick(Circuit *circuit);
/* Flips the lever or the switch in a cell. Returns false if there is none. */
bool circuit_flip_lever(Circuit *circuit, Point cell);
/* Like grid_destroy, and a wire that has gone then carries nothing. */
bool circuit_destroy(Circuit *circuit, Point cell);
/* Buttons and tripwires feel what is there; then doors open or close, and live bombs go off. */
void circuit_sense(Circuit *circuit);

/* Whether circuit_sense or a laser minds the occupants in this room. */
bool circuit_feels_occupants(const Circuit *circuit);
/* Whether the wire or part in a cell is live. */
bool circuit_is_live(const Circuit *circuit, Point cell);
/* A hash of which gates and inputs are live. */
uint64_t circuit_fingerprint(const Circuit *circuit);
/* Whether a laser is live, or a bomb went off in the last circuit_sense. */
bool circuit_is_dangerous(const Circuit *circuit);
/* Whether a live laser's beam touches the box. Platforms and loose things stop a beam. */
bool circuit_laser_hits(const Circuit *circuit, Box box);
/* Whether a bomb that went off in the last circuit_sense reaches the box. */
bool circuit_blast_hits(const Circuit *circuit, Box box);

/* After grid_view: lights what is live, shows open doors and draws the beams. */
void circuit_view(const Circuit *circuit, View *view);
