#include "wuplay/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each allocation is its own block, so that sanitizers see every overrun. */
typedef struct Block {
    struct Block *next;
    max_align_t data[];
} Block;

struct Arena {
    Block *blocks;
};

static void *allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory) {
        fputs("wuplay: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

Arena *arena_new(void)
{
    return allocate(sizeof(Arena));
}

void arena_free(Arena *arena)
{
    if (!arena)
        return;
    for (Block *block = arena->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    free(arena);
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    size_t most = PTRDIFF_MAX;
    Block *block = allocate(
        size && count > (most - sizeof(Block)) / size ? most : sizeof(Block) + count * size);
    block->next = arena->blocks;
    arena->blocks = block;
    return block->data;
}

char *arena_string(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc(arena, length + 1, 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *arena_copy_string(Arena *arena, const char *text)
{
    return arena_string(arena, text, strlen(text));
}

static size_t printed_size(const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    int size = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    return size > 0 ? (size_t)size : 0;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments)
{
    size_t size = printed_size(format, arguments) + 1;
    char *text = arena_alloc(arena, size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

static size_t capacity_for(size_t count)
{
    size_t capacity = 1;
    while (capacity < count)
        capacity *= 2;
    return capacity;
}

static void *move_list(Arena *arena, const void *list, size_t bytes, size_t capacity, size_t size)
{
    void *copy = arena_alloc(arena, capacity, size);
    return bytes ? memcpy(copy, list, bytes) : copy;
}

void *arena_reserve_list(Arena *arena, int count, size_t size)
{
    return arena_alloc(arena, capacity_for((size_t)count), size);
}

void *arena_copy_list(Arena *arena, const void *list, int count, size_t size)
{
    return move_list(arena, list, (size_t)count * size, capacity_for((size_t)count), size);
}

void *arena_grow_list(Arena *arena, void *list, int count, size_t size)
{
    size_t used = (size_t)count * size;
    if ((count & (count - 1)) == 0)
        return move_list(arena, list, used, capacity_for((size_t)count + 1), size);
    memset((char *)list + used, 0, size);
    return list;
}

static char *buffer_extend(Buffer *buffer, size_t size)
{
    enum { SMALLEST = 64 };
    if (!buffer->data || buffer->size + size >= buffer->capacity) {
        buffer->capacity = capacity_for(buffer->size + size + SMALLEST);
        buffer->data = move_list(buffer->arena, buffer->data, buffer->data ? buffer->size : 0,
                                 buffer->capacity, 1);
    }
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
    return buffer->data + buffer->size - size;
}

void buffer_add(Buffer *buffer, const void *data, size_t size)
{
    if (size)
        memcpy(buffer_extend(buffer, size), data, size);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = printed_size(format, arguments);
    vsnprintf(buffer_extend(buffer, size), size + 1, format, arguments);
    va_end(arguments);
}

Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){buffer->data ? buffer->data : "", buffer->size};
}

Bytes bytes_of(const char *text)
{
    return (Bytes){text, strlen(text)};
}

bool bytes_equal(Bytes a, Bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}
