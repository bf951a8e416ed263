/* Jet Set Willy's tape, and those of the games that were made by changing its data. Only the data
 * is read: it becomes screens under the rules of 1984. */
#pragma once

#include "wuplay/format.h"

extern const Format jsw_tape_format;
