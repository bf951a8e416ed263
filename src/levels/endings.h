/* What the ending of a file's name promises. Each list is for text_ends_with_any. */
#pragma once

#include <stdbool.h>

#define LEVEL_ENDINGS ".txt .dat .zip"
#define PICTURE_ENDINGS                                                                            \
    ".png .bmp .gif .jpg .jpeg .webp .avif .tga .tif .tiff .pcx .xpm .ppm .svg .ico"
#define SOUND_ENDINGS ".wav .ogg .s3m .mp3 .flac .opus .oga .m4a .aiff .voc .mid .mod .xm .it"
#define ARCHIVE_ENDINGS ".7z .rar .tar .tgz .gz .bz2 .xz .zst .lha .lzh .arj"

/* Whether a name promises a well-known kind of file other than plain text. An ending that means
 * nothing, as a temporary file's, promises none. */
bool promises_a_kind(const char *path);
