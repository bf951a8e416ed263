#include "jsw/format.h"

#include "jsw/level.h"
#include "jsw/screen.h"

#include <ctype.h>
#include <string.h>

/* A screen under another name is a level by itself. That claim is weak, so that a spare copy in a
 * level's folder is not taken for the level. */
static Claim claim(const char *file_name, Bytes head)
{
    if (!jsw_is_screen_file(file_name))
        return (Claim){jsw_has_header(head) ? MINE_BY_NAME : NOT_MINE, 0};
    Certainty certainty = jsw_screen_certainty(head);
    bool is_numbered = isdigit((unsigned char)file_name[strlen("lev")]);
    return (Claim){certainty == NOT_MINE && is_numbered ? MINE_BY_NAME : certainty, 1};
}

const Format jsw_format = {
    .signature = "'" SCREEN_HEADER "'",
    .claim = claim,
    .load = jsw_load,
    .save = jsw_save,
    .check = jsw_check,
    .locate = jsw_locate,
};
