/* A test of a rule shows its situation as a picture: rows of characters, each ending in '\n'. What
 * the characters stand for is each game's own. */
#pragma once

#include "support/support.h"

/* The length of its first row, and how many rows it has. */
Point picture_size(const char *picture);
/* The character in a cell; `outside` beyond its row's end or below the last row. */
char picture_at(const char *picture, Point cell, char outside);

/* Draws as much of a game as the picture covers, and expects the two to be the same. */
void expect_drawing(Trial *trial, const char *picture, char (*draw)(Trial *trial, Point cell));
