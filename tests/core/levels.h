/* Small levels for tests of the core. */
#pragma once

#include "core/level.h"
#include "core/play.h"
#include "support/disk.h"

/* A Joe level whose rows start with this picture. */
Bytes joe_text(const char *picture, const char *definitions);
/* Joe three cells from his exit. */
Bytes easy_joe(void);
/* These last until the test program ends. */
Level *kept(Level *level);
Play *play_of(const Level *level);
