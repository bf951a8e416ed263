#include "scene/format.h"

#include "base/text.h"
#include "scene/level.h"
#include "scene/pictures.h"
#include "scene/schema.h"

static Claim claim(const char *file_name, Bytes head)
{
    enum { LEVEL_DEPTH = 2 };
    for (int file = 0; file < ROOM_SOURCES; file++) {
        if (text_compare(file_name, scene_file_names[file]) == 0)
            return (Claim){scene_file_certainty(head), LEVEL_DEPTH};
    }
    return (Claim){NOT_MINE};
}

const Format scene_format = {
    .signature = "a scene's layout.txt and objs.txt",
    .reach = 2, /* to the folder above the level, where n lines start and art may be shared */
    .picture_folders = scene_picture_folders,
    .claim = claim,
    .load = scene_load,
    .save = scene_save,
    .check = scene_check,
    .locate = scene_locate,
};
