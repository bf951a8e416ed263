/* wuplay.com. A console does not wait for a program that has a window, such as wuplay.exe, and so
 * would not learn its status. It prefers NAME.com to NAME.exe, and waits for this small program,
 * which runs the real one. */
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>
#include <wchar.h>

enum { LONGEST_PATH = 32768 };

/* wuplay.exe hears of Ctrl+C too, and decides. */
static BOOL WINAPI go_on_waiting(DWORD event)
{
    (void)event;
    return TRUE;
}

int main(void)
{
    static wchar_t program[LONGEST_PATH];
    DWORD length = GetModuleFileNameW(NULL, program, LONGEST_PATH);
    if (length > wcslen(L"com"))
        wcscpy(program + length - wcslen(L"com"), L"exe");

    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION process;
    SetConsoleCtrlHandler(go_on_waiting, TRUE);
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start,
                        &process)) {
        fputs("wuplay: cannot start wuplay.exe, which must lie beside wuplay.com\n", stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return (int)status;
}
