/* How things look in a picture of a screen that is not being played, where their art alone would
 * not do. Each is a ThingKind's `show`. */
#pragma once

#include "wuplay/view.h"

void jsw_show_start(View *view, const Thing *start);
void jsw_show_rope(View *view, const Thing *rope);

/* These are only for the rules of 1984. */
void jsw_show_guardian(View *view, const Thing *guardian);
void jsw_show_arrow(View *view, const Thing *arrow);
void jsw_show_item(View *view, const Thing *item);
void jsw_show_housekeeper(View *view, const Thing *housekeeper);
