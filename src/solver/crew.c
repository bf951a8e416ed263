#include "solver/crew.h"

#include "system/clock.h"
#include "system/thread.h"
#include "wuplay/geometry.h"

#include <stdatomic.h>

/* Waking a thread takes longer than the usual gap between two batches, so it first looks out. */
static const double seconds_of_looking_out = 300e-6;

typedef struct Helper {
    Crew *crew;
    int member;
    Thread thread;
} Helper;

struct Crew {
    Helper *helpers;
    int size, started;
    CrewJob *job;
    void *context;
    atomic_int unclaimed, unfinished;
    atomic_bool is_dismissed;
    Mutex mutex;
    Condition has_changed;
};

Crew *crew_new(Arena *arena, int size)
{
    Crew *crew = ARENA_NEW(arena, Crew, 1);
    crew->helpers = ARENA_NEW(arena, Helper, size);
    crew->size = size;
    crew->mutex = (Mutex)MUTEX_INIT;
    crew->has_changed = (Condition)CONDITION_INIT;
    return crew;
}

static void announce(Crew *crew)
{
    mutex_lock(&crew->mutex);
    condition_wake_all(&crew->has_changed);
    mutex_unlock(&crew->mutex);
}

static void wait_until(Crew *crew, bool (*is_so)(Crew *crew))
{
    double end = os_seconds() + seconds_of_looking_out;
    while (!is_so(crew) && os_seconds() < end) {}
    mutex_lock(&crew->mutex);
    while (!is_so(crew))
        condition_wait(&crew->has_changed, &crew->mutex);
    mutex_unlock(&crew->mutex);
}

static bool has_news(Crew *crew)
{
    return atomic_load(&crew->unclaimed) > 0 || atomic_load(&crew->is_dismissed);
}

static bool has_finished(Crew *crew)
{
    return atomic_load(&crew->unfinished) == 0;
}

/* Claims several jobs at once while there are many, so that the threads seldom meet. */
static void take_jobs(Crew *crew, int member)
{
    for (int left = atomic_load(&crew->unclaimed); left > 0;) {
        int share = max_int(1, left / (4 * crew->size));
        if (!atomic_compare_exchange_weak(&crew->unclaimed, &left, left - share))
            continue;
        for (int job = left - share; job < left; job++)
            crew->job(crew->context, member, job);
        if (atomic_fetch_sub(&crew->unfinished, share) == share && member > 0)
            announce(crew);
        left = atomic_load(&crew->unclaimed);
    }
}

static void help(void *context)
{
    Helper *helper = context;
    while (!atomic_load(&helper->crew->is_dismissed)) {
        take_jobs(helper->crew, helper->member);
        wait_until(helper->crew, has_news);
    }
}

void crew_work(Crew *crew, CrewJob *job, void *context, int count)
{
    while (crew->started + 1 < min_int(crew->size, count)) {
        Helper *helper = &crew->helpers[crew->started];
        *helper = (Helper){crew, crew->started + 1};
        if (!thread_start(&helper->thread, help, helper))
            break;
        crew->started++;
    }
    crew->job = job;
    crew->context = context;
    atomic_store(&crew->unfinished, count);
    atomic_store(&crew->unclaimed, count);
    announce(crew);
    take_jobs(crew, 0);
    wait_until(crew, has_finished);
}

void crew_dismiss(Crew *crew)
{
    atomic_store(&crew->is_dismissed, true);
    announce(crew);
    for (int i = 0; i < crew->started; i++)
        thread_join(&crew->helpers[i].thread);
    condition_destroy(&crew->has_changed);
    mutex_destroy(&crew->mutex);
}
