/* What a key means on any keyboard layout. A letter or sign steers by its place, and a key with a
 * name, such as Escape, is wherever the desktop has put it. Shortcuts go by what is printed. */
#pragma once

#include "app/input.h"

/* The place by which it steers and can be bound. */
SDL_Scancode keyboard_place(SDL_Keysym key);
/* What it is for shortcuts, always as on the main part of a Latin keyboard: a letter of another
 * alphabet is the US letter in its place, and the keypad gives plain signs, digits and arrows. */
SDL_Keycode keyboard_symbol(SDL_Keysym key);
/* The key whose work a key of the keypad shares, whatever Num Lock says; or the key itself. */
Key key_twin(Key key);
/* The ASCII sign or digit that the press just taken from SDL's queue types, or 0. Only while text
 * input is on does SDL tell, as for the full stop that a French keyboard types with Shift. */
SDL_Keycode keyboard_typed_sign(void);
/* As printed on the player's own keyboard; good until the next call. */
const char *keyboard_label(SDL_Scancode place);
