/* What is seen of a screen under the rules of 1984. */
#pragma once

#include "jsw/spectrum_screen.h"
#include "wuplay/view.h"

void spectrum_show_belts(View *view);
void spectrum_show_item(View *view, Point cell, int number);
/* `willy` is where he is drawn. */
void spectrum_show_entities(View *view, const SpectrumScreen *screen, const Pose *poses, Box willy,
                            bool has_all_items);
/* `corner` is the top left of the wearer's cell, and he is `shift` pixels to the right of that. */
Mark *spectrum_show_costume(View *view, const Costume *costume, int slot, Point corner, int shift);
