/* Medley's levels: one text file, which docs/medley.md describes. */
#pragma once

#include "wuplay/format.h"

extern const Format medley_format;
