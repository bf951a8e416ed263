#include "support/native.h"

#include "base/path.h"
#include "system/disk.h"
#include "system/process.h"
#include "system/windows/win32.h"

#include <fcntl.h>
#include <stdlib.h>
#include <zip.h>

/* What a test opens with the C library has its bytes left alone, as on other systems. */
__attribute__((constructor)) static void open_files_as_bytes(void)
{
    _fmode = _O_BINARY;
}

const char *make_temporary_folder(Arena *arena)
{
    const char *all = os_real_path(arena, os_variable(arena, "TEMP"));
    assert_non_null(all);
    for (int number = 1;; number++) {
        const char *folder = arena_printf(arena, "%s/wuplay-test-%d", all, number);
        if (CreateDirectoryW(wide_path(arena, folder), NULL))
            return folder;
        assert_int_equal(GetLastError(), ERROR_ALREADY_EXISTS);
    }
}

void skip_if_impossible(const char *path)
{
    for (const char *at = path + (os_is_absolute(path) ? strlen("C:") : 0); *at; at++) {
        bool is_last = at[1] == '/' || at[1] == '\0';
        if ((unsigned char)*at < ' ' || strchr("<>:\"\\|?*", *at) || (is_last && *at == ' '))
            skip();
    }
}

FILE *open_to_write(const char *path)
{
    return _wfopen(wide_path(test_arena(), path), L"wb");
}

void zip_folder(const char *folder, const char *zip)
{
    Files files = read_test_folder(folder, "");
    zip_t *archive = zip_open(zip, ZIP_CREATE, NULL);
    assert_non_null(archive);
    for (const File *file = files.items; file < files.items + files.count; file++) {
        zip_source_t *source = zip_source_buffer(archive, file->bytes.data, file->bytes.size, 0);
        assert_true(zip_file_add(archive, file->path, source, ZIP_FL_ENC_UTF_8) >= 0);
    }
    assert_int_equal(zip_close(archive), 0);
}

void limit_file_size(size_t most)
{
    if (most > 0)
        skip();
}

static HANDLE open_for_program(const char *folder, const char *name)
{
    const char *path = path_join(test_arena(), folder, name);
    HANDLE file = open_path(path, GENERIC_WRITE, SHARE_ALL, CREATE_ALWAYS, 0);
    assert_true(SetHandleInformation(file, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    return file;
}

/* A backslash is special only in a run of them before a quote. */
static void add_quoted(Buffer *line, const char *argument)
{
    buffer_printf(line, "\"");
    for (const char *at = argument; *at; at++) {
        char after_backslashes = at[strspn(at, "\\")];
        bool is_special = after_backslashes == '"' || after_backslashes == '\0';
        buffer_printf(line, is_special ? "\\%c" : "%c", *at);
    }
    buffer_printf(line, "\" ");
}

int start_program(const char *const *arguments, const char *folder)
{
    if (!os_is_absolute(arguments[0]))
        skip();
    Buffer line = {.arena = test_arena()};
    for (const char *const *argument = arguments; *argument; argument++)
        add_quoted(&line, *argument);
    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdOutput = open_for_program(folder, "out"),
        .hStdError = open_for_program(folder, "err"),
    };
    PROCESS_INFORMATION process;
    if (!CreateProcessW(NULL, wide_text(test_arena(), line.data), NULL, NULL, TRUE, 0, NULL, NULL,
                        &start, &process))
        fail_msg("cannot start %s: %s", arguments[0], problem_if(true));
    CloseHandle(start.hStdOutput);
    CloseHandle(start.hStdError);
    CloseHandle(process.hThread);
    return HandleToLong(process.hProcess);
}

int wait_for_program(int process)
{
    DWORD status = 0;
    WaitForSingleObject(LongToHandle(process), INFINITE);
    assert_true(GetExitCodeProcess(LongToHandle(process), &status));
    CloseHandle(LongToHandle(process));
    return (int)status;
}

void kill_program(int process)
{
    TerminateProcess(LongToHandle(process), 1);
}
