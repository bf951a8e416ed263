/* Drafts for tests, and ways to look at them. */
#pragma once

#include "editor/model/draft.h"
#include "support/disk.h"

/* Of a game's starter. It lasts until the test program ends. */
Draft *starter_draft(const char *game);
Draft *draft_of(Level *level);
/* The palette entry or the kind of thing with that label. */
Tile tile_called(const Draft *draft, const char *label);
Thing thing_called(const Draft *draft, const char *name, Point at);
const char *label_at(const Draft *draft, Point cell);
/* All that a world says, as text to compare. */
const char *world_text(Arena *arena, const World *world);
/* Fails at the first line that differs. */
void expect_same_text(const char *actual, const char *expected);
/* The draft saved in memory and loaded again, for the caller to close. */
Level *reloaded(const Draft *draft);
