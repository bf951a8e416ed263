/* What posix/ and windows/ each supply to the rest of this layer, besides the functions of its
 * public headers that have no shared form. Nothing outside the layer includes this. */
#pragma once

#include "system/lock.h"
#include "wuplay/arena.h"

int native_process_id(void);

/* Adds what a file or a pipe holds, and stops once there is more than `limit`. */
const char *native_read_all(const char *path, size_t limit, Buffer *contents);
bool native_is_read_only(const char *path);
/* Makes a file that must not exist, with the permissions of `model` if that does. After a failure
 * there is no file. */
const char *native_write_new(const char *path, const char *model, Bytes bytes);
/* Returns when the bytes of such a file are on the disk. */
const char *native_flush(const char *path);
const char *native_write_to_device(const char *path, Bytes bytes);
/* One that is there already is no problem. */
const char *native_make_folder(const char *path);

/* Neither of these waits. */
Lock native_lock_folder(const char *folder);
Lock native_lock_file(const char *file);
