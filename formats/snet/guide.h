#pragma once

#include "wuplay/guide.h"

extern const GuideText snet_guide;
