/* The "key=value" settings of our `%!` lines. */
#pragma once

#include "base/reader.h"

/* Takes "key=", or nothing. */
bool jsw_take_key(Reader *reader, const char *key);
bool jsw_only_a_comment_is_left(Reader reader);

/* These report what is wrong. The second reads a key too, which picks among `values`. For its
 * message, `last_keys` names any that the line takes besides. */
bool jsw_read_value(Reader *reader, const Property *property, int *value);
bool jsw_read_setting(Reader *reader, const Property *properties, int count, int *values,
                      const char *last_keys);

/* Adds " key=value". */
void jsw_write_setting(Buffer *line, const Property *property, int value);
