/* Time that passes. */
#pragma once

/* From any fixed moment; it never goes back. */
double os_seconds(void);
/* The processor time that this thread has used. */
double os_cpu_seconds(void);
void os_sleep(double seconds);
