#include "scene/layout.h"

#include "scene/row.h"

#include <string.h>

static RowForm row_form(void)
{
    RowForm form = {"a row of blocks", SCENE_WIDTH};
    for (int x = 0; x < SCENE_WIDTH; x++)
        form.fields[x] = (Property){"the texture", 0, LAST_PICTURE_NUMBER};
    return form;
}

Layout scene_read_layout(const Source *source, Diagnostics *diagnostics)
{
    const RowForm form = row_form();
    Layout layout = {0};
    Reader reader = reader_open(source, diagnostics);
    int rows = 0;
    for (; rows < SCENE_HEIGHT && reader_next_filled_line(&reader); rows++) {
        Row row = scene_read_row(&reader, &form);
        memcpy(layout.numbers[rows], row.values, sizeof layout.numbers[rows]);
    }
    if (rows < SCENE_HEIGHT)
        report_error(diagnostics, reader_spot(&reader),
                     "expected %d rows, but the file ends after %d", SCENE_HEIGHT, rows);
    else if (reader_next_filled_line(&reader))
        report_error(diagnostics, reader_spot(&reader), "expected %d rows, but here is another",
                     SCENE_HEIGHT);
    return layout;
}

Spot scene_layout_spot(const Source *source, Point cell)
{
    Reader reader = reader_open(source, NULL);
    for (int y = 0; y <= cell.y; y++)
        reader_next_filled_line(&reader);
    for (int x = 0; x < cell.x && reader.at < reader.end;)
        x += *reader.at++ == '|';
    reader_at_end(&reader);
    return spot_in_text(source, reader_offset(&reader));
}

/* A file that has too few rows is completed as soon as anything in it changes. */
Bytes scene_write_layout(Arena *arena, const Source *source, const Layout *layout)
{
    Diagnostics ignored = {.arena = arena};
    Layout before = scene_read_layout(source, &ignored);
    if (source->bytes.size > 0 && memcmp(&before, layout, sizeof before) == 0)
        return source->bytes;

    const RowForm form = row_form();
    Patch patch = {.arena = arena, .source = source->bytes};
    Reader reader = reader_open(source, &ignored);
    size_t last_line = 0;
    for (int y = 0; y < SCENE_HEIGHT; y++) {
        const int *numbers = layout->numbers[y];
        if (reader_next_filled_line(&reader)) {
            last_line = reader_offset(&reader);
            Row row = scene_read_row(&reader, &form);
            scene_patch_row(&patch, &form, &row, numbers);
        } else {
            patch_add_line(&patch, last_line, "%s", scene_row_text(arena, &form, numbers));
        }
    }
    return patch_apply(&patch);
}
