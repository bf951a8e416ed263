/* S-NET's worlds: the bit-packed WORLD.DAT, and a text form of it that loses nothing. */
#pragma once

#include "wuplay/format.h"

extern const Format snet_format;
