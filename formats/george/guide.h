#pragma once

#include "wuplay/guide.h"

extern const GuideText george_guide;
