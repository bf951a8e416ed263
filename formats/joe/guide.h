#pragma once

#include "wuplay/guide.h"

extern const GuideText joe_guide;
