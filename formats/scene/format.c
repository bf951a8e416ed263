#include "scene/format.h"

#include "base/text.h"
#include "scene/level.h"
#include "scene/schema.h"

#include <string.h>

static Claim claim(const char *file_name, Bytes head)
{
    enum { LEVEL_DEPTH = 2 };
    for (int file = 0; file < ROOM_SOURCES; file++) {
        if (text_compare(file_name, scene_file_names[file]) == 0) {
            bool has_fields = head.size > 0 && memchr(head.data, '|', head.size);
            return (Claim){has_fields ? MINE_BY_CONTENT : MINE_BY_NAME, LEVEL_DEPTH};
        }
    }
    return (Claim){NOT_MINE};
}

const Format scene_format = {
    .signature = "a scene's layout.txt and objs.txt",
    .reach = 2, /* to the folder above the level, where n lines start and art may be shared */
    .claim = claim,
    .load = scene_load,
    .save = scene_save,
    .check = scene_check,
};
