/* A file that was saved as UTF-16 is not read. It gets one error that names the cause, rather than
 * one for each of its lines. */
#pragma once

#include "wuplay/diagnostics.h"

#define SAVED_AS_UTF16 "this file was saved as UTF-16; expected UTF-8 or plain ASCII"

bool is_utf16(Bytes head);
/* The ASCII characters of such a file, which tell what it is meant to be. Any other file's head
 * comes back as it is. */
Bytes ascii_of(Arena *arena, Bytes head);
/* False after reporting that error. */
bool expect_plain_text(const Source *source, Diagnostics *diagnostics);
