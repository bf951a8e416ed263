#pragma once

#include "wuplay/guide.h"

extern const GuideText medley_guide;
