#pragma once

#include "wuplay/guide.h"

extern const GuideText jsw_guide;
