/* What the commands do. `how` tells apart those that share a function. */
#pragma once

#include "editor/screen/commands.h"

typedef void EditorAction(Editor *editor, int how);

/* `how` is the command's own id. */
EditorAction act_on_file, act_on_selection, act_on_room, act_on_view, act_on_tiles, act_on_layers;
/* `how` is a Direction. */
EditorAction act_shift, act_resize, act_go;
/* `how` is a number of steps. */
EditorAction act_step_room, act_zoom;
/* `how` is a Tool. */
EditorAction act_choose_tool;

/* Ends a paste, a selection, a search or what the solver shows. False if there is none. */
bool cancel_something(Editor *editor);
