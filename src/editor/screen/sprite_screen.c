/* Where the selected thing's sprite is drawn, frame by frame. Each stroke is a step of the draft.
 */
#include "app/scale.h"
#include "editor/model/sprites.h"
#include "editor/screen/editor_screen.h"
#include "ui/specimen.h"

enum { PIXEL = 12, GRID_SIDE = SPRITE_SIDE * PIXEL, SIDE_WIDTH = 208, THUMB = 2, FRAME_TICKS = 3 };
enum { STRIP_HEIGHT = SPRITE_SIDE * THUMB + 2 * WIDGET_GAP };

/* What can be clicked. From ADD_FRAME on, they are buttons. */
typedef enum SpritePart {
    PIXEL_GRID = 1,
    FRAME_STRIP,
    SHADE_CHOICE,
    ADD_FRAME,
    DROP_FRAME,
    FLIP_FRAME,
    CLEAR_FRAME,
    RENAME,
    REMOVE,
    DONE,
    ROLL, /* plus a Direction */
    PART_COUNT = ROLL + DIRECTION_COUNT,
} SpritePart;

static const struct {
    const char *label;
    SDL_Keycode key;
    const char *help;
} buttons[PART_COUNT] = {
    [ADD_FRAME] = {"Add frame", SDLK_n, "N adds a copy of this frame after it."},
    [DROP_FRAME] = {"Drop frame", SDLK_DELETE, "Del removes this frame."},
    [FLIP_FRAME] = {"Flip", SDLK_f, "F flips this frame."},
    [CLEAR_FRAME] = {"Clear", SDLK_c, "C empties this frame."},
    [RENAME] = {"Rename", SDLK_F2, "F2 names the sprite."},
    [REMOVE] = {"Remove", 0, "Whatever wears this sprite gets its built-in art back."},
    [DONE] = {"Done", SDLK_RETURN, "Back to the room. Ctrl+Z undoes any stroke."},
    [ROLL + UP] = {"↑", SDLK_UP, "Shift+↑ moves this frame's pixels."},
    [ROLL + RIGHT] = {"→", SDLK_RIGHT, "Shift+→ moves this frame's pixels."},
    [ROLL + DOWN] = {"↓", SDLK_DOWN, "Shift+↓ moves this frame's pixels."},
    [ROLL + LEFT] = {"←", SDLK_LEFT, "Shift+← moves this frame's pixels."},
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

static const Sprite *sprite_of(const SpriteScreen *painter)
{
    return &draft_room(painter->editor->draft)->sprites[painter->sprite - 1];
}

static Rgb shaded(const SpriteScreen *painter, Shade shade)
{
    return opaque_colour(rgb_mix(0, painter->colour, shade * MIX_WHOLE / SHADE_FULL));
}

/* The frame before shows faintly where this one is clear. */
static void draw_grid(SpriteScreen *painter, Canvas *canvas, Box grid)
{
    const Sprite *sprite = sprite_of(painter);
    int before = wrap(painter->frame - 1, sprite->frame_count);
    painter->grid = grid;
    canvas_hotspot(canvas, grid, (Target){PIXEL_GRID});
    paint_fill(canvas, (Box){grid.x, grid.y, grid.w + 1, grid.h + 1}, COLOUR_RAISED);
    for (int i = 0; i < SPRITE_SIDE * SPRITE_SIDE; i++) {
        Point pixel = {i % SPRITE_SIDE, i / SPRITE_SIDE};
        Box box = box_moved(box_of_cell(pixel, PIXEL), box_corner(grid));
        Shade shade = sprite->shades[painter->frame][pixel.y][pixel.x];
        box = (Box){box.x + 1, box.y + 1, box.w - 1, box.h - 1};
        paint_fill(canvas, box, shaded(painter, shade));
        if (shade == SHADE_CLEAR && sprite->shades[before][pixel.y][pixel.x] != SHADE_CLEAR)
            paint_fill(canvas, box_inset(box, WIDGET_GAP), COLOUR_EDGE);
    }
    Box cursor = box_moved(box_of_cell(painter->cursor, PIXEL), box_corner(grid));
    paint_outline(canvas, (Box){cursor.x, cursor.y, PIXEL + 1, PIXEL + 1}, WHITE);
}

static void draw_small(const SpriteScreen *painter, Canvas *canvas, Box box, int frame)
{
    int scale = box.w / SPRITE_SIDE;
    paint_fill(canvas, box, shaded(painter, SHADE_CLEAR));
    for (int i = 0; i < SPRITE_SIDE * SPRITE_SIDE; i++) {
        Point pixel = {i % SPRITE_SIDE, i / SPRITE_SIDE};
        Shade shade = sprite_of(painter)->shades[frame][pixel.y][pixel.x];
        if (shade != SHADE_CLEAR)
            paint_fill(canvas, box_moved(box_of_cell(pixel, scale), box_corner(box)),
                       shaded(painter, shade));
    }
}

static void draw_strip(SpriteScreen *painter, Canvas *canvas, Box strip)
{
    for (int frame = 0; frame < sprite_of(painter)->frame_count; frame++) {
        Box box = box_inset(box_cut(&strip, LEFT, strip.h), WIDGET_GAP);
        if (canvas_hotspot(canvas, box, (Target){FRAME_STRIP, frame}))
            painter->help = "The keys , and . go through the frames.";
        paint_fill(canvas, box_grown(box, 2),
                   frame == painter->frame ? COLOUR_ACCENT : COLOUR_RAISED);
        draw_small(painter, canvas, box, frame);
    }
    paint_text(canvas, strip, ALIGN_RIGHT, COLOUR_FAINT, "frame %d/%d", painter->frame + 1,
               sprite_of(painter)->frame_count);
}

static void draw_buttons(SpriteScreen *painter, Canvas *canvas, Box *side, SpritePart first,
                         int count)
{
    Box row = box_cut(side, UP, BUTTON_HEIGHT + WIDGET_GAP);
    for (int part = first; count > 0; part++, count--) {
        Box box = box_inset(box_cut(&row, LEFT, row.w / count), 2);
        button_draw(canvas, box, part, buttons[part].label, part == DONE);
        if (box_contains(box, canvas->mouse))
            painter->help = buttons[part].help;
    }
}

static void draw_side(SpriteScreen *painter, Canvas *canvas, Box side)
{
    static const char *const shades[] = {"rubber", "dark", "middle", "full"};
    Box top = box_cut(&side, UP, SPRITE_SIDE * 2 * THUMB + PADDING);
    draw_small(painter, canvas, box_inset(box_cut(&top, RIGHT, top.h), WIDGET_GAP),
               painter->editor->ticks / FRAME_TICKS % sprite_of(painter)->frame_count);
    for (int shade = SHADE_CLEAR; shade <= SHADE_FULL; shade++) {
        const char *label = arena_printf(canvas->arena, "%d %s", shade, shades[shade]);
        ink_choice_draw(canvas, box_cut(&top, UP, BUTTON_HEIGHT), (Target){SHADE_CHOICE, shade},
                        shaded(painter, shade), label, shade == (int)painter->shade);
    }
    box_cut(&side, UP, PADDING);
    draw_buttons(painter, canvas, &side, ADD_FRAME, 2);
    draw_buttons(painter, canvas, &side, FLIP_FRAME, 2);
    draw_buttons(painter, canvas, &side, ROLL, DIRECTION_COUNT);
    draw_buttons(painter, canvas, &side, RENAME, 2);
    draw_buttons(painter, canvas, &side, DONE, 1);
}

static void draw(Screen *screen, Canvas *canvas)
{
    SpriteScreen *painter = (SpriteScreen *)screen;
    const Editor *editor = painter->editor;
    Box box = dialog_draw(
        canvas, arena_printf(canvas->arena, "Sprite '%s'", sprite_of(painter)->name),
        (Point){GRID_SIDE + 2 * PADDING + SIDE_WIDTH, GRID_SIDE + STRIP_HEIGHT + ROW_HEIGHT});
    Box foot = box_cut(&box, DOWN, LINE_HEIGHT);
    painter->help = "All that you draw kills. The right button rubs out.";
    draw_strip(painter, canvas, box_cut(&box, DOWN, STRIP_HEIGHT));
    draw_side(painter, canvas, box_cut(&box, RIGHT, SIDE_WIDTH));
    draw_grid(painter, canvas, (Box){box.x + WIDGET_GAP, box.y, GRID_SIDE, GRID_SIDE});
    paint_text(canvas, foot, ALIGN_LEFT,
               editor->notice.ticks > 0 ? editor->notice_colour : COLOUR_FAINT, "%s",
               editor->notice.ticks > 0 ? editor->notice.text : painter->help);
}

static const char *take_name(void *context, const char *name)
{
    SpriteScreen *painter = context;
    if (!edit_rename_sprite(painter->editor->draft, painter->sprite, name))
        return editor_take_refusal(painter->editor);
    editor_settle(painter->editor);
    return NULL;
}

static void change_frame(SpriteScreen *painter, SpritePart part)
{
    Draft *draft = painter->editor->draft;
    Sprite sprite = *sprite_of(painter);
    if (part == ADD_FRAME)
        painter->frame += sprite_copy_frame(&sprite, painter->frame) ||
                          draft_refuse(draft, "A sprite has at most %d frames.", SPRITE_FRAMES);
    else if (part == DROP_FRAME && !sprite_remove_frame(&sprite, painter->frame))
        draft_refuse(draft, "A sprite needs a frame.");
    else if (part == FLIP_FRAME)
        sprite_flip_frame(&sprite, painter->frame);
    else if (part == CLEAR_FRAME)
        memset(sprite.shades[painter->frame], SHADE_CLEAR, sizeof *sprite.shades);
    else if (part >= ROLL)
        sprite_roll_frame(&sprite, painter->frame, step_of(part - ROLL));
    edit_change_sprite(draft, painter->sprite, &sprite);
}

static void press_button(SpriteScreen *painter, SpritePart part)
{
    if (part == REMOVE)
        edit_remove_sprite(painter->editor->draft, painter->sprite);
    if (part == REMOVE || part == DONE)
        screen_close(&painter->screen);
    else if (part == RENAME)
        prompt_push(painter->screen.app, "The sprite's name", sprite_of(painter)->name, take_name,
                    painter);
    else
        change_frame(painter, part);
}

static void move_cursor(SpriteScreen *painter, Point to)
{
    if (painter->is_drawing) {
        Sprite sprite = *sprite_of(painter);
        sprite_draw_line(&sprite, painter->frame, painter->cursor, to,
                         painter->erases ? SHADE_CLEAR : painter->shade);
        edit_change_sprite(painter->editor->draft, painter->sprite, &sprite);
    }
    painter->cursor = box_nearest((Box){0, 0, SPRITE_SIDE, SPRITE_SIDE}, to);
}

static void start_stroke(SpriteScreen *painter, bool erases)
{
    painter->is_drawing = true;
    painter->erases = erases;
    move_cursor(painter, painter->cursor);
}

static void take_shortcut(SpriteScreen *painter, const Input *input)
{
    Draft *draft = painter->editor->draft;
    int sprites = draft_room(draft)->sprite_count;
    CommandId command = command_of_key(input);
    if (command == DO_REDO)
        draft_redo(draft);
    else if (command == DO_UNDO)
        draft_undo(draft);
    else if (command == DO_SAVE)
        save_level(painter->editor);
    if (draft->room != painter->room || draft_room(draft)->sprite_count != sprites)
        screen_close(&painter->screen);
}

/* As in the room, the arrows move a cursor and Space is the button. */
static void take_key(SpriteScreen *painter, const Input *input)
{
    SDL_Keycode key = input->symbol;
    for (SpritePart part = ADD_FRAME; part < PART_COUNT; part++) {
        if (key != buttons[part].key || key == SDLK_UNKNOWN)
            continue;
        if (part >= ROLL && (!input->shift || painter->is_drawing))
            move_cursor(painter, point_step(painter->cursor, part - ROLL));
        else if (part >= ROLL || !input->repeat)
            press_button(painter, part);
    }
    if (key == SDLK_SPACE && !input->repeat)
        start_stroke(painter, input->shift);
    else if (key == SDLK_COMMA || key == SDLK_PERIOD)
        painter->frame =
            wrap(painter->frame + (key == SDLK_COMMA ? -1 : 1), sprite_of(painter)->frame_count);
    else if (key >= SDLK_0 && key <= SDLK_0 + SHADE_FULL)
        painter->shade = key - SDLK_0;
}

static void take_input(SpriteScreen *painter, const Input *input)
{
    bool is_on_grid = input->target.id == PIXEL_GRID;
    if ((input->kind == INPUT_MOUSE_MOVE &&
         (is_on_grid || (painter->is_drawing && input->button))) ||
        (input->kind == INPUT_MOUSE_DOWN && is_on_grid))
        move_cursor(painter, point_cell(point_sub(input->at, box_corner(painter->grid)), PIXEL));
    if (input->kind == INPUT_MOUSE_DOWN && is_on_grid)
        start_stroke(painter, input->button == SDL_BUTTON_RIGHT);
    else if (input->kind == INPUT_MOUSE_UP || input->kind == INPUT_AWAY ||
             (input->kind == INPUT_RELEASE && input->symbol == SDLK_SPACE))
        painter->is_drawing = false;
    else if (input->kind == INPUT_PRESS)
        (input->ctrl ? take_shortcut : take_key)(painter, input);
    else if (clicked(input) == FRAME_STRIP)
        painter->frame = input->target.index;
    else if (clicked(input) == SHADE_CHOICE)
        painter->shade = input->target.index;
    else if (clicked(input) >= ADD_FRAME)
        press_button(painter, clicked(input));
}

static void input(Screen *screen, const Input *input)
{
    SpriteScreen *painter = (SpriteScreen *)screen;
    Editor *editor = painter->editor;
    if (!dialog_input(screen, input))
        take_input(painter, input);
    if (!screen->is_closed)
        painter->frame = min_int(painter->frame, sprite_of(painter)->frame_count - 1);
    if (painter->is_drawing && !screen->is_closed)
        return;
    editor_settle(editor);
    brush_copy_subject(editor);
}

void sprite_screen_push(Editor *editor)
{
    static const ScreenKind kind = {sizeof(SpriteScreen), .is_overlay = true, .input = input,
                                    .draw = draw};
    const Thing *thing = chosen_sprite_wearer(editor);
    if (!thing) {
        draft_refuse(editor->draft, "Place or select what you want to draw first.");
        return;
    }
    const ThingKind *own = thing_kind(editor_world(editor), thing);
    Rgb colour = own->tint_of ? own->tint_of(thing) : WHITE;
    int sprite = edit_dress_thing(editor->draft, editor->subject.index);
    if (sprite == NO_SPRITE)
        return;
    SpriteScreen *painter = app_push(editor->screen.app, &kind);
    *painter = (SpriteScreen){painter->screen,
                              editor,
                              editor->draft->room,
                              sprite,
                              .colour = opaque_colour(colour) ? colour : WHITE,
                              .shade = SHADE_FULL};
    painter->screen.title = "Sprite";
    painter->screen.has_sign_shortcuts = true;
    editor->notice.ticks = 0;
}
