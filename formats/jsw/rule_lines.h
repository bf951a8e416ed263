/* The lines that put a screen under the rules of 1984, and say what its tape said besides its tiles
 * and things: "%!rules 1984 border=4", "%!alike 3 6", "%!curve across 32x0 12x1". */
#pragma once

#include "base/reader.h"
#include "shared/lines.h"

#define NEEDS_RULES "this line is taken for a comment; it needs a line '%!rules 1984'"

/* Whether the reader stands at one of them. */
bool jsw_is_rule_line(Reader reader);
/* Changes the rules as the line says, or reports what is wrong with it. `is_switched_on` is set by
 * the line without which the others mean nothing. */
bool jsw_read_rule_line(Reader *reader, SpectrumRules *rules, bool *is_switched_on);

Lines jsw_write_rule_lines(Arena *arena, const SpectrumRules *rules);
/* Makes a cell of any of these tiles, which have a bit each, all of them. */
void jsw_make_alike(SpectrumRules *rules, unsigned tiles);
