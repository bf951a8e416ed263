#include "system/thread.h"

static void *do_job(void *context)
{
    Thread *thread = context;
    thread->job(thread->context);
    return NULL;
}

bool thread_start(Thread *thread, void (*job)(void *context), void *context)
{
    thread->job = job;
    thread->context = context;
    return pthread_create(&thread->native, NULL, do_job, thread) == 0;
}

void thread_join(Thread *thread)
{
    pthread_join(thread->native, NULL);
}

void mutex_lock(Mutex *mutex)
{
    pthread_mutex_lock(&mutex->native);
}

void mutex_unlock(Mutex *mutex)
{
    pthread_mutex_unlock(&mutex->native);
}

void mutex_destroy(Mutex *mutex)
{
    pthread_mutex_destroy(&mutex->native);
}

void condition_wait(Condition *condition, Mutex *mutex)
{
    pthread_cond_wait(&condition->native, &mutex->native);
}

void condition_wake_all(Condition *condition)
{
    pthread_cond_broadcast(&condition->native);
}

void condition_destroy(Condition *condition)
{
    pthread_cond_destroy(&condition->native);
}

void run_once(Once *once, void (*job)(void))
{
    pthread_once(&once->native, job);
}
