/* The .dat files of George and the Repton-clone: up to 50 maps in one file. */
#pragma once

#include "wuplay/format.h"

extern const Format george_format;
