/* Making a World out of the memory of a game that is known to have Jet Set Willy's layout. */
#pragma once

#include "jsw/spectrum_file.h"
#include "wuplay/world.h"

/* `shown` names the file in messages. NULL after reporting that it has no start. */
World *tape_game_of(const Memory *memory, const char *shown, Arena *arena,
                    Diagnostics *diagnostics);
