/* Where the selected thing's sprite is drawn, frame by frame. Each stroke is a step of the draft.
 */
#include "editor/model/sprites.h"
#include "editor/screen/editor_screen.h"
#include "ui/specimen.h"

enum { PIXEL = 12, GRID_SIDE = SPRITE_SIDE * PIXEL, SIDE_WIDTH = 208, THUMB = 2, FRAME_TICKS = 3 };
enum { STRIP_HEIGHT = SPRITE_SIDE * THUMB + 2 * WIDGET_GAP };

/* What can be clicked. From PAD_COPY on, they are buttons. */
typedef enum PadPart {
    PAD_GRID = 1,
    PAD_FRAME,
    PAD_SHADE,
    PAD_COPY,
    PAD_DELETE,
    PAD_FLIP,
    PAD_CLEAR,
    PAD_RENAME,
    PAD_REMOVE,
    PAD_DONE,
    PAD_ROLL, /* plus a Direction */
    PAD_PART_COUNT = PAD_ROLL + DIRECTION_COUNT,
} PadPart;

static const struct {
    const char *label;
    SDL_Keycode key;
    const char *help;
} buttons[PAD_PART_COUNT] = {
    [PAD_COPY] = {"Add frame", SDLK_n, "N adds a copy of this frame after it."},
    [PAD_DELETE] = {"Drop frame", SDLK_DELETE, "Del removes this frame."},
    [PAD_FLIP] = {"Flip", SDLK_f, "F flips this frame."},
    [PAD_CLEAR] = {"Clear", SDLK_c, "C empties this frame."},
    [PAD_RENAME] = {"Rename", SDLK_F2, "F2 names the sprite."},
    [PAD_REMOVE] = {"Remove", 0, "Whatever wears this sprite gets its built-in art back."},
    [PAD_DONE] = {"Done", SDLK_RETURN, "Back to the room. Ctrl+Z undoes any stroke."},
    [PAD_ROLL + UP] = {"↑", SDLK_UP, "Shift+↑ moves this frame's pixels."},
    [PAD_ROLL + RIGHT] = {"→", SDLK_RIGHT, "Shift+→ moves this frame's pixels."},
    [PAD_ROLL + DOWN] = {"↓", SDLK_DOWN, "Shift+↓ moves this frame's pixels."},
    [PAD_ROLL + LEFT] = {"←", SDLK_LEFT, "Shift+← moves this frame's pixels."},
};

typedef struct SpriteScreen {
    Screen screen;
    Editor *editor;
    int room, sprite, frame;
    Rgb colour;
    Shade shade;
    Point cursor;
    bool is_drawing, erases;
    Box grid;
    const char *help;
} SpriteScreen;

static const Sprite *sprite_of(const SpriteScreen *pad)
{
    return &draft_room(pad->editor->draft)->sprites[pad->sprite - 1];
}

static Rgb shaded(const SpriteScreen *pad, Shade shade)
{
    Rgb colour = 0;
    for (int shift = 0; shift < 24; shift += 8)
        colour |= (pad->colour >> shift & 0xFF) * shade / SHADE_FULL << shift;
    return opaque_colour(colour);
}

/* The frame before shows faintly where this one is clear. */
static void draw_grid(SpriteScreen *pad, Canvas *canvas, Box grid)
{
    const Sprite *sprite = sprite_of(pad);
    int before = wrap(pad->frame - 1, sprite->frame_count);
    pad->grid = grid;
    canvas_hotspot(canvas, grid, (Target){PAD_GRID});
    paint_fill(canvas, (Box){grid.x, grid.y, grid.w + 1, grid.h + 1}, COLOUR_RAISED);
    for (int i = 0; i < SPRITE_SIDE * SPRITE_SIDE; i++) {
        Point pixel = {i % SPRITE_SIDE, i / SPRITE_SIDE};
        Box box = box_moved(box_of_cell(pixel, PIXEL), box_corner(grid));
        Shade shade = sprite->shades[pad->frame][pixel.y][pixel.x];
        box = (Box){box.x + 1, box.y + 1, box.w - 1, box.h - 1};
        paint_fill(canvas, box, shaded(pad, shade));
        if (shade == SHADE_CLEAR && sprite->shades[before][pixel.y][pixel.x] != SHADE_CLEAR)
            paint_fill(canvas, box_inset(box, WIDGET_GAP), COLOUR_EDGE);
    }
    Box cursor = box_moved(box_of_cell(pad->cursor, PIXEL), box_corner(grid));
    paint_outline(canvas, (Box){cursor.x, cursor.y, PIXEL + 1, PIXEL + 1}, WHITE);
}

static void draw_small(const SpriteScreen *pad, Canvas *canvas, Box box, int frame)
{
    int scale = box.w / SPRITE_SIDE;
    paint_fill(canvas, box, shaded(pad, SHADE_CLEAR));
    for (int i = 0; i < SPRITE_SIDE * SPRITE_SIDE; i++) {
        Point pixel = {i % SPRITE_SIDE, i / SPRITE_SIDE};
        Shade shade = sprite_of(pad)->shades[frame][pixel.y][pixel.x];
        if (shade != SHADE_CLEAR)
            paint_fill(canvas, box_moved(box_of_cell(pixel, scale), box_corner(box)),
                       shaded(pad, shade));
    }
}

static void draw_strip(SpriteScreen *pad, Canvas *canvas, Box strip)
{
    for (int frame = 0; frame < sprite_of(pad)->frame_count; frame++) {
        Box box = box_inset(box_cut(&strip, LEFT, strip.h), WIDGET_GAP);
        if (canvas_hotspot(canvas, box, (Target){PAD_FRAME, frame}))
            pad->help = "The keys , and . go through the frames.";
        paint_fill(canvas, box_grown(box, 2), frame == pad->frame ? COLOUR_ACCENT : COLOUR_RAISED);
        draw_small(pad, canvas, box, frame);
    }
    paint_text(canvas, strip, ALIGN_RIGHT, COLOUR_FAINT, "frame %d/%d", pad->frame + 1,
               sprite_of(pad)->frame_count);
}

static void draw_buttons(SpriteScreen *pad, Canvas *canvas, Box *side, PadPart first, int count)
{
    Box row = box_cut(side, UP, BUTTON_HEIGHT + WIDGET_GAP);
    for (int part = first; count > 0; part++, count--) {
        Box box = box_inset(box_cut(&row, LEFT, row.w / count), 2);
        button_draw(canvas, box, part, buttons[part].label, part == PAD_DONE);
        if (box_contains(box, canvas->mouse))
            pad->help = buttons[part].help;
    }
}

static void draw_side(SpriteScreen *pad, Canvas *canvas, Box side)
{
    static const char *const shades[] = {"rubber", "dark", "middle", "full"};
    Box top = box_cut(&side, UP, SPRITE_SIDE * 2 * THUMB + PADDING);
    draw_small(pad, canvas, box_inset(box_cut(&top, RIGHT, top.h), WIDGET_GAP),
               pad->editor->ticks / FRAME_TICKS % sprite_of(pad)->frame_count);
    for (int shade = SHADE_CLEAR; shade <= SHADE_FULL; shade++) {
        Box row = box_cut(&top, UP, BUTTON_HEIGHT);
        Rgb colour = shade == (int)pad->shade ? COLOUR_ACCENT : COLOUR_FAINT;
        canvas_hotspot(canvas, row, (Target){PAD_SHADE, shade});
        Box sample = box_inset(box_cut(&row, LEFT, row.h), 1);
        paint_fill(canvas, sample, colour);
        paint_fill(canvas, box_inset(sample, 2), shaded(pad, shade));
        paint_text(canvas, row, ALIGN_LEFT, colour, " %d %s", shade, shades[shade]);
    }
    box_cut(&side, UP, PADDING);
    draw_buttons(pad, canvas, &side, PAD_COPY, 2);
    draw_buttons(pad, canvas, &side, PAD_FLIP, 2);
    draw_buttons(pad, canvas, &side, PAD_ROLL, DIRECTION_COUNT);
    draw_buttons(pad, canvas, &side, PAD_RENAME, 2);
    draw_buttons(pad, canvas, &side, PAD_DONE, 1);
}

static void draw(Screen *screen, Canvas *canvas)
{
    SpriteScreen *pad = (SpriteScreen *)screen;
    const Editor *editor = pad->editor;
    Box box = dialog_draw(
        canvas, arena_printf(canvas->arena, "Sprite '%s'", sprite_of(pad)->name),
        (Point){GRID_SIDE + 2 * PADDING + SIDE_WIDTH, GRID_SIDE + STRIP_HEIGHT + ROW_HEIGHT});
    Box foot = box_cut(&box, DOWN, LINE_HEIGHT);
    pad->help = "All that you draw kills. The right button rubs out.";
    draw_strip(pad, canvas, box_cut(&box, DOWN, STRIP_HEIGHT));
    draw_side(pad, canvas, box_cut(&box, RIGHT, SIDE_WIDTH));
    draw_grid(pad, canvas, (Box){box.x + WIDGET_GAP, box.y, GRID_SIDE, GRID_SIDE});
    paint_text(canvas, foot, ALIGN_LEFT,
               editor->notice.ticks > 0 ? editor->notice_colour : COLOUR_FAINT, "%s",
               editor->notice.ticks > 0 ? editor->notice.text : pad->help);
}

static const char *take_name(void *context, const char *name)
{
    SpriteScreen *pad = context;
    if (!edit_rename_sprite(pad->editor->draft, pad->sprite, name))
        return editor_take_refusal(pad->editor);
    editor_settle(pad->editor);
    return NULL;
}

static void change_frame(SpriteScreen *pad, PadPart part)
{
    Draft *draft = pad->editor->draft;
    Sprite sprite = *sprite_of(pad);
    if (part == PAD_COPY)
        pad->frame += sprite_copy_frame(&sprite, pad->frame) ||
                      draft_refuse(draft, "A sprite has at most %d frames.", SPRITE_FRAMES);
    else if (part == PAD_DELETE && !sprite_remove_frame(&sprite, pad->frame))
        draft_refuse(draft, "A sprite needs a frame.");
    else if (part == PAD_FLIP)
        sprite_flip_frame(&sprite, pad->frame);
    else if (part == PAD_CLEAR)
        memset(sprite.shades[pad->frame], SHADE_CLEAR, sizeof *sprite.shades);
    else if (part >= PAD_ROLL)
        sprite_roll_frame(&sprite, pad->frame, step_of(part - PAD_ROLL));
    edit_change_sprite(draft, pad->sprite, &sprite);
}

static void press_button(SpriteScreen *pad, PadPart part)
{
    if (part == PAD_REMOVE)
        edit_remove_sprite(pad->editor->draft, pad->sprite);
    if (part == PAD_REMOVE || part == PAD_DONE)
        screen_close(&pad->screen);
    else if (part == PAD_RENAME)
        prompt_push(pad->screen.app, "The sprite's name", sprite_of(pad)->name, take_name, pad);
    else
        change_frame(pad, part);
}

static void move_cursor(SpriteScreen *pad, Point to)
{
    if (pad->is_drawing) {
        Sprite sprite = *sprite_of(pad);
        sprite_draw_line(&sprite, pad->frame, pad->cursor, to,
                         pad->erases ? SHADE_CLEAR : pad->shade);
        edit_change_sprite(pad->editor->draft, pad->sprite, &sprite);
    }
    pad->cursor = box_nearest((Box){0, 0, SPRITE_SIDE, SPRITE_SIDE}, to);
}

static void start_stroke(SpriteScreen *pad, bool erases)
{
    pad->is_drawing = true;
    pad->erases = erases;
    move_cursor(pad, pad->cursor);
}

static void take_shortcut(SpriteScreen *pad, const Input *input)
{
    Draft *draft = pad->editor->draft;
    int sprites = draft_room(draft)->sprite_count;
    if (input->symbol == SDLK_y || (input->symbol == SDLK_z && input->shift))
        draft_redo(draft);
    else if (input->symbol == SDLK_z)
        draft_undo(draft);
    else if (input->symbol == SDLK_s)
        save_level(pad->editor);
    if (draft->room != pad->room || draft_room(draft)->sprite_count != sprites)
        screen_close(&pad->screen);
}

/* As in the room, the arrows move a cursor and Space is the button. */
static void take_key(SpriteScreen *pad, const Input *input)
{
    SDL_Keycode key = input->symbol;
    for (PadPart part = PAD_COPY; part < PAD_PART_COUNT; part++) {
        if (key != buttons[part].key || key == SDLK_UNKNOWN)
            continue;
        if (part >= PAD_ROLL && (!input->shift || pad->is_drawing))
            move_cursor(pad, point_step(pad->cursor, part - PAD_ROLL));
        else if (part >= PAD_ROLL || !input->repeat)
            press_button(pad, part);
    }
    if (key == SDLK_SPACE && !input->repeat)
        start_stroke(pad, input->shift);
    else if (key == SDLK_COMMA || key == SDLK_PERIOD)
        pad->frame = wrap(pad->frame + (key == SDLK_COMMA ? -1 : 1), sprite_of(pad)->frame_count);
    else if (key >= SDLK_0 && key <= SDLK_0 + SHADE_FULL)
        pad->shade = key - SDLK_0;
}

static void take_input(SpriteScreen *pad, const Input *input)
{
    bool is_on_grid = input->target.id == PAD_GRID;
    if ((input->kind == INPUT_MOUSE_MOVE && (is_on_grid || (pad->is_drawing && input->button))) ||
        (input->kind == INPUT_MOUSE_DOWN && is_on_grid))
        move_cursor(pad, point_cell(point_sub(input->at, box_corner(pad->grid)), PIXEL));
    if (input->kind == INPUT_MOUSE_DOWN && is_on_grid)
        start_stroke(pad, input->button == SDL_BUTTON_RIGHT);
    else if (input->kind == INPUT_MOUSE_UP || input->kind == INPUT_AWAY ||
             (input->kind == INPUT_RELEASE && input->symbol == SDLK_SPACE))
        pad->is_drawing = false;
    else if (input->kind == INPUT_PRESS)
        (input->ctrl ? take_shortcut : take_key)(pad, input);
    else if (clicked(input) == PAD_FRAME)
        pad->frame = input->target.index;
    else if (clicked(input) == PAD_SHADE)
        pad->shade = input->target.index;
    else if (clicked(input) >= PAD_COPY)
        press_button(pad, clicked(input));
}

static void input(Screen *screen, const Input *input)
{
    SpriteScreen *pad = (SpriteScreen *)screen;
    Editor *editor = pad->editor;
    if (!dialog_input(screen, input))
        take_input(pad, input);
    if (!screen->is_closed)
        pad->frame = min_int(pad->frame, sprite_of(pad)->frame_count - 1);
    if (pad->is_drawing && !screen->is_closed)
        return;
    editor_settle(editor);
    tools_copy_subject(editor);
}

void sprite_screen_push(Editor *editor)
{
    static const ScreenKind kind = {sizeof(SpriteScreen), .is_overlay = true, .input = input,
                                    .draw = draw};
    const Thing *thing = tools_drawable_thing(editor);
    if (!thing) {
        draft_refuse(editor->draft, "Place or select what you want to draw first.");
        return;
    }
    const ThingKind *own = thing_kind(editor_world(editor), thing);
    Rgb colour = own->tint_of ? own->tint_of(thing) : WHITE;
    int sprite = edit_dress_thing(editor->draft, editor->subject.index);
    if (sprite == NO_SPRITE)
        return;
    SpriteScreen *pad = app_push(editor->screen.app, &kind);
    *pad = (SpriteScreen){pad->screen,
                          editor,
                          editor->draft->room,
                          sprite,
                          .colour = opaque_colour(colour) ? colour : WHITE,
                          .shade = SHADE_FULL};
    pad->screen.title = "Sprite";
    pad->screen.has_sign_shortcuts = true;
    editor->notice.ticks = 0;
}
