/* A job on a thread of its own, which the main thread looks in on without waiting. */
#pragma once

#include "system/thread.h"

#include <stdatomic.h>

/* Start from `{0}`, and do not move it while it is busy. */
typedef struct Task {
    bool is_busy; /* started, and not yet collected */
    void (*job)(void *context);
    void *context;
    Thread thread;
    bool has_thread;
    atomic_bool is_done;
} Task;

/* Where no thread can be had, the job is done at once. */
void task_start(Task *task, void (*job)(void *context), void *context);
/* True once for each job, when it is done. What it wrote may then be read. */
bool task_collect(Task *task);
/* Waits for the job, if there is one. */
void task_finish(Task *task);
