#include "jsw/format.h"

#include "jsw/level.h"
#include "jsw/screen.h"

/* A screen under another name is a level by itself. That claim is weak, so that a spare copy in a
 * level's folder is not taken for the level. */
static Claim claim(const char *file_name, Bytes head)
{
    bool has_header = jsw_has_header(head);
    if (jsw_is_screen_file(file_name))
        return (Claim){has_header ? MINE_BY_CONTENT : MINE_BY_NAME, 1};
    return (Claim){has_header ? MINE_BY_NAME : NOT_MINE, 0};
}

const Format jsw_format = {
    .signature = "'" SCREEN_HEADER "'",
    .claim = claim,
    .load = jsw_load,
    .save = jsw_save,
    .check = jsw_check,
};
