/* Threads, and what they wait for each other with. MinGW has POSIX threads too. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

/* How many threads of this program can run at once; at least 1. */
int os_core_count(void);

/* Do not move it between its start and its join. */
typedef struct Thread {
    pthread_t native;
    void (*job)(void *context);
    void *context;
} Thread;

/* False if the system has no thread to give. */
bool thread_start(Thread *thread, void (*job)(void *context), void *context);
void thread_join(Thread *thread);

/* Each of these starts from its initialiser: `Mutex mutex = MUTEX_INIT`, or `(Mutex)MUTEX_INIT` in
 * an assignment. Destroy a mutex or a condition before its memory is freed. */
typedef struct Mutex {
    pthread_mutex_t native;
} Mutex;

typedef struct Condition {
    pthread_cond_t native;
} Condition;

typedef struct Once {
    pthread_once_t native;
} Once;

/* clang-format off */
#define MUTEX_INIT {PTHREAD_MUTEX_INITIALIZER}
#define CONDITION_INIT {PTHREAD_COND_INITIALIZER}
#define ONCE_INIT {PTHREAD_ONCE_INIT}
/* clang-format on */

void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);
void mutex_destroy(Mutex *mutex);

/* Lets go of the mutex while it waits. It may wake for no reason, so call it in a loop. */
void condition_wait(Condition *condition, Mutex *mutex);
void condition_wake_all(Condition *condition);
void condition_destroy(Condition *condition);

/* Only the first caller does the job; the others wait until it is done. */
void run_once(Once *once, void (*job)(void));
