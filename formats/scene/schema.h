/* What scenes are made of: their size, their things and the textures that come with the program. */
#pragma once

#include "scene/kinds.h"
#include "wuplay/world.h"

#define FIRST_SCENE "01"

enum { BLOCK_SIZE = 30, SCENE_WIDTH = 20, SCENE_HEIGHT = 14 };
enum { BUILT_IN_TEXTURES = 12, LAST_PICTURE_NUMBER = 9999 };

/* A room's sources. */
enum { LAYOUT_FILE, OBJS_FILE };
extern const char *const scene_file_names[ROOM_SOURCES];

typedef enum SceneThing { THING_START, THING_END, THING_ENEMY, THING_BALL, THING_KINDS } SceneThing;

extern const Schema scene_schema;

/* The palette entry for a number that has no file. Past the last built-in texture, they repeat. */
TileKind scene_built_in_texture(int number);
/* The backdrop that suits the commonest texture of a scene. */
const char *scene_backdrop(const World *world, const Room *room);

extern const GuideText scene_guide;
