/* Joe's level file: a text of 25 rows, an exit, switches and teleports. */
#pragma once

#include "wuplay/format.h"

extern const Format joe_format;
