#include "system/task.h"

static void work(void *context)
{
    Task *task = context;
    task->job(task->context);
    atomic_store(&task->is_done, true);
}

void task_start(Task *task, void (*job)(void *context), void *context)
{
    task->is_busy = true;
    task->job = job;
    task->context = context;
    atomic_store(&task->is_done, false);
    task->has_thread = thread_start(&task->thread, work, task);
    if (!task->has_thread)
        work(task);
}

bool task_collect(Task *task)
{
    if (!task->is_busy || !atomic_load(&task->is_done))
        return false;
    task_finish(task);
    return true;
}

void task_finish(Task *task)
{
    if (task->is_busy && task->has_thread)
        thread_join(&task->thread);
    task->is_busy = false;
}
