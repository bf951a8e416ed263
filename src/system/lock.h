/* Locks between processes. The system lets go of them when their owner ends, even by a crash.
 * Where nothing can be locked, as on some network disks, every caller goes ahead. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* `{0}` holds nothing, and may be unlocked. */
typedef struct Lock {
    bool is_held;
    bool is_busy; /* somebody else holds it, so this caller has not got it */
    intptr_t handle;
    char *file; /* that goes when the lock does */
} Lock;

/* For a short job in a folder. Waits some seconds for others that have locked the same folder. */
Lock os_lock(const char *folder);
/* For as long as its owner lives: makes an empty file and the folders on the way, and locks the
 * file without waiting. It is busy only while an earlier owner, in any process, is still alive. */
Lock os_claim(const char *file);
/* Removes a claim's file too. */
void os_unlock(Lock lock);
