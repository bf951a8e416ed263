/* The C library prints a byte at a time, and a console takes only whole characters of UTF-16. So
 * what is not redirected goes down a pipe, to a thread that shows it. */
#include "system/windows/streams.h"

#include "system/process.h"
#include "system/thread.h"
#include "system/windows/win32.h"
#include "wuplay/geometry.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK = 4096, LONGEST_MESSAGE = 1500 };

static HANDLE console; /* or NULL */
static bool is_piped[2];
static int pipe_end;
static Thread reader;
static bool is_reading;
/* The start of what was printed without a console. */
static char unseen[LONGEST_MESSAGE + 1];

static FILE *stream_at(int index)
{
    return index == 0 ? stdout : stderr;
}

/* Without a last character that still lacks some of its bytes. */
static int whole_part(const char *text, int size)
{
    enum { FIRST_LEAD = 0xC0, LEAD_OF_3 = 0xE0, LEAD_OF_4 = 0xF0 };
    for (int had = 1; had <= 3 && had <= size; had++) {
        int byte = (unsigned char)text[size - had];
        if (byte >= FIRST_LEAD)
            return had < 2 + (byte >= LEAD_OF_3) + (byte >= LEAD_OF_4) ? size - had : size;
    }
    return size;
}

static void show(const char *text, int size)
{
    wchar_t wide[CHUNK];
    size_t kept = strlen(unseen);
    if (console)
        WriteConsoleW(console, wide, MultiByteToWideChar(CP_UTF8, 0, text, size, wide, CHUNK),
                      &(DWORD){0}, NULL);
    else
        snprintf(unseen + kept, sizeof unseen - kept, "%.*s", size, text);
}

static void read_pipe(void *unused)
{
    (void)unused;
    char text[CHUNK];
    for (int size = 0, got; (got = _read(pipe_end, text + size, CHUNK - size)) > 0;) {
        int whole = whole_part(text, size += got);
        show(text, whole);
        memmove(text, text + whole, size -= whole);
    }
}

static void finish_reading(void)
{
    if (!is_reading)
        return;
    is_reading = false;
    for (int i = 0; i < COUNT(is_piped); i++) {
        if (is_piped[i])
            freopen("NUL", "wb", stream_at(i));
    }
    thread_join(&reader);
}

static bool is_redirected(FILE *stream)
{
    if (_fileno(stream) < 0)
        return false;
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(stream));
    return GetFileType(handle) != FILE_TYPE_UNKNOWN && !GetConsoleMode(handle, &(DWORD){0});
}

static void start_reading(void)
{
    /* Without a console a stream has no number, and Wine's freopen would give it none. */
    for (int i = 0; i < COUNT(is_piped); i++) {
        if (_fileno(stream_at(i)) < 0)
            stream_at(i)->_file = _open("NUL", _O_WRONLY | _O_BINARY);
    }
    int ends[2];
    if (_pipe(ends, CHUNK, _O_BINARY | _O_NOINHERIT) != 0)
        return;
    pipe_end = ends[0];
    is_reading = thread_start(&reader, read_pipe, NULL);
    for (int i = 0; is_reading && i < COUNT(is_piped); i++) {
        if (is_piped[i]) {
            _dup2(ends[1], _fileno(stream_at(i)));
            /* If a program that this one starts had it, the pipe would not end. */
            SetHandleInformation((HANDLE)_get_osfhandle(_fileno(stream_at(i))), HANDLE_FLAG_INHERIT,
                                 0);
            setvbuf(stream_at(i), NULL, _IONBF, 0);
        }
    }
    _close(ends[1]);
    atexit(finish_reading);
}

void connect_streams(void)
{
    AttachConsole(ATTACH_PARENT_PROCESS);
    console = CreateFileW(L"CONOUT$", GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    console = console == INVALID_HANDLE_VALUE ? NULL : console;
    for (int i = 0; i < COUNT(is_piped); i++) {
        is_piped[i] = !is_redirected(stream_at(i));
        if (!is_piped[i])
            _setmode(_fileno(stream_at(i)), _O_BINARY);
    }
    setvbuf(stderr, NULL, _IONBF, 0);
    if (is_piped[0] || is_piped[1])
        start_reading();
}

bool os_stderr_is_terminal(void)
{
    return console && is_piped[1];
}

void os_show_unseen_errors(void)
{
    if (console || !is_piped[1])
        return;
    finish_reading();
    Arena *arena = arena_new();
    if (*unseen)
        MessageBoxW(NULL, wide_text(arena, unseen), L"wuplay", MB_ICONERROR);
    arena_free(arena);
}
