#include "levels/endings.h"

#include "base/text.h"

bool promises_a_kind(const char *path)
{
    return text_ends_with_any(path, PICTURE_ENDINGS
                              " " SOUND_ENDINGS " " ARCHIVE_ENDINGS
                              " .zip .replay .tap .tzx .sna .z80"
                              " .tmx .tmj .tsx .ldtk .json .xml .yaml .yml .toml .csv .html"
                              " .pdf .doc .docx .rtf .apng .mp4 .webm .mkv .avi .mov .exe");
}
