/* Between the layer's UTF-8 paths and problems, and what Windows takes and gives. */
#pragma once

#include "wuplay/arena.h"

#define WIN32_LEAN_AND_MEAN
#define OpenFile OpenFileOfWin16 /* a function that has the name of our type */
#include <windows.h>
#undef OpenFile

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

wchar_t *wide_text(Arena *arena, const char *text);
/* In the extended form, which may have any length. */
wchar_t *wide_path(Arena *arena, const char *path);
/* With '/' for each backslash, and without the extended form's prefix. */
char *narrow_path(Arena *arena, const wchar_t *path);

/* CreateFile, for folders too. */
HANDLE open_path(const char *path, DWORD access, DWORD sharing, DWORD creation, DWORD flags);

/* The reason why the last call failed, if it did. */
const char *problem_if(bool failed);

/* Virus scanners and editors hold a file for a moment, so a call that finds it in use is tried
 * again. This rests, unless there have been enough tries; start their count from 0. */
bool wait_for_holder(int *tries);
