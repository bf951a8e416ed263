/* Memory that is freed all at once. A World, a Run and a list of diagnostics each live in an
 * arena, so loaders have no clean-up paths. Running out of memory ends the program: sizes that
 * come from a file are checked against limits.h first. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* To MinGW's gcc, "printf" means Microsoft's dialect. */
#ifdef __clang__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#endif

typedef struct Arena Arena;

/* Bytes that somebody else owns. */
typedef struct Bytes {
    const char *data;
    size_t size;
} Bytes;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* Zeroed memory, aligned for any type. */
__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

/* A copy with a NUL after it. */
char *arena_string(Arena *arena, const char *text, size_t length);
char *arena_copy_string(Arena *arena, const char *text);
PRINTF_LIKE(2) char *arena_printf(Arena *arena, const char *format, ...);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments);

/* Lists are a pointer and a count. One that only ever came from these functions can grow:
 * its capacity is its count rounded up to a power of two. */
__attribute__((returns_nonnull)) void *arena_reserve_list(Arena *arena, int count, size_t size);
__attribute__((returns_nonnull)) void *arena_copy_list(Arena *arena, const void *list, int count,
                                                       size_t size);
__attribute__((returns_nonnull)) void *arena_grow_list(Arena *arena, void *list, int count,
                                                       size_t size);

/* Lengthens a list by one zeroed item, and gives that item's address. */
#define ARENA_PUSH(arena, list, count)                                                             \
    ((list) = arena_grow_list(arena, list, count, sizeof *(list)), &(list)[(count)++])

/* Bytes that grow at the end, with a NUL after them. Start from `{.arena = arena}`. */
typedef struct Buffer {
    Arena *arena;
    char *data;
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *data, size_t size);
PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);
Bytes buffer_bytes(const Buffer *buffer);

Bytes bytes_of(const char *text);
bool bytes_equal(Bytes a, Bytes b);
