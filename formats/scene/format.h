/* Scene levels: a folder of scene folders, each with a layout.txt and an objs.txt.
 * docs/scene.md describes the files. */
#pragma once

#include "wuplay/format.h"

extern const Format scene_format;
