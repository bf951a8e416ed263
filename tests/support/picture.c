#include "support/picture.h"

Point picture_size(const char *picture)
{
    Point size = {(int)strcspn(picture, "\n"), 0};
    for (; *picture; picture++)
        size.y += *picture == '\n';
    return size;
}

char picture_at(const char *picture, Point cell, char outside)
{
    for (int y = 0; y < cell.y && *picture; y++)
        picture += strcspn(picture, "\n") + 1;
    return cell.x < (int)strcspn(picture, "\n") ? picture[cell.x] : outside;
}

void expect_drawing(Trial *trial, const char *picture, char (*draw)(Trial *trial, Point cell))
{
    Point size = picture_size(picture);
    Buffer text = {.arena = test_arena()};
    for (Point cell = {0, 0}; cell.y < size.y; cell.y++) {
        for (cell.x = 0; cell.x < size.x; cell.x++)
            buffer_printf(&text, "%c", draw(trial, cell));
        buffer_printf(&text, "\n");
    }
    const char *drawn = buffer_bytes(&text).data;
    if (strcmp(drawn, picture) != 0)
        fail_msg("after tick %d there is\n%sexpected\n%s", trial->ticks, drawn, picture);
}
