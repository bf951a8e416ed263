#include "ui/stage.h"

void stage_before_tick(Screen *screen, Motion *motion, Play *play)
{
    App *app = screen->app;
    screen->speed = settings_get(app->settings, SETTING_SPEED);
    screen->is_smooth = settings_get(app->settings, SETTING_SMOOTH);
    motion_forget(motion);
    if (screen->is_smooth) {
        play_view(play, app->canvas.picture);
        motion_remember(motion, app->canvas.picture);
    }
}

void stage_hold(Screen *screen, Motion *motion)
{
    screen->speed = 0;
    screen->is_smooth = false;
    motion_forget(motion);
}

void stage_sound(App *app, Play *play, Motion *motion)
{
    const Run *run = play->run;
    for (int i = 0; i < run->event_count; i++)
        audio_play_event(app->audio, run->events[i]);
    /* Even a leap of a single cell must not slide. */
    if (run_saw(run, EVENT_TELEPORT) || run_saw(run, EVENT_ENTER) || run_saw(run, EVENT_SWAP))
        motion_forget(motion);
}

void stage_music(App *app, Play *play)
{
    audio_play_music(app->audio, play->run->world->rooms[play_status(play).room].music);
}

void stage_enter(App *app, Play *play)
{
    audio_set_world(app->audio, play->run->world);
    audio_pause(app->audio, false);
    stage_music(app, play);
}

View *stage_draw(Canvas *canvas, Play *play, const Motion *motion, bool is_paused)
{
    View *view = canvas_picture(canvas, play->engine->picture_size);
    view->paused = is_paused;
    view->spare_width = view->size.y * canvas->area.w / max_int(canvas->area.h, 1) - view->size.x;
    play_view(play, view);
    motion_blend(motion, view, canvas->phase);
    canvas->hero = play_status(play).hero;
    return view;
}
