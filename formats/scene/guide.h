#pragma once

#include "wuplay/guide.h"

extern const GuideText scene_guide;
