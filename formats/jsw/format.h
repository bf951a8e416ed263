/* Willy's Universe: a level is a folder of levXXXX.txt files, one for each screen. */
#pragma once

#include "wuplay/format.h"

extern const Format jsw_format;
