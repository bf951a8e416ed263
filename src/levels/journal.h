/* Changing several files of a folder as one step. All the new ones are on disk, and a journal says
 * where each goes, before any takes its place. So whoever comes to the folder after a crash finds
 * the old files whole, or finishes the change and finds the new ones. */
#pragma once

#include "wuplay/pack.h"

/* The paths start from `folder`, which is made if it is missing. Files that would not change are
 * left alone. A folder that a removal leaves empty goes too. */
bool journal_change(const char *folder, const Files *written, const Files *removed,
                    Diagnostics *diagnostics);

/* Finishes a change that was cut short, if there is one. A file that has been changed since then
 * stays as it is. */
void journal_finish(const char *folder);

bool file_has_bytes(const char *path, Bytes bytes);
/* The path itself, or the nearest one above it that is there; "" for the current folder. */
const char *existing_part(Arena *arena, const char *path);
