/* Threads that share out the jobs of a batch. The caller works too, and waits only for jobs that
 * have been begun, so a helper that the system keeps waiting holds nothing up. */
#pragma once

#include "wuplay/arena.h"

typedef struct Crew Crew;

/* `member` tells the threads apart: it is 0 for the caller, and less than the crew's size. */
typedef void CrewJob(void *context, int member, int job);

/* No thread starts until it is needed. */
Crew *crew_new(Arena *arena, int size);
/* Does the jobs from 0 up to `count`, and returns when all are done. */
void crew_work(Crew *crew, CrewJob *job, void *context, int count);
void crew_dismiss(Crew *crew);
