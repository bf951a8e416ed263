/* Shows and sounds a Play. The play screen, the replay viewer and hints all use it. */
#pragma once

#include "app/app.h"
#include "app/motion.h"
#include "play/play.h"

/* Call it before the play moves on. It sets the screen's pace from the settings, and notes where
 * things are if motion is to be smooth. */
void stage_before_tick(Screen *screen, Motion *motion, Play *play);
/* For a screen whose play stands still. */
void stage_hold(Screen *screen, Motion *motion);
/* Call it after a tick that the player should hear. */
void stage_sound(App *app, Play *play, Motion *motion);
/* Chooses the sounds and the music of the play's world and room. */
void stage_enter(App *app, Play *play);
void stage_music(App *app, Play *play);
View *stage_draw(Canvas *canvas, Play *play, const Motion *motion, bool is_paused);
