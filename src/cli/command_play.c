/* Holds the place of the real command, which replaces this whole file. */
#include "cli/cli.h"

ExitStatus command_play(const Request *request)
{
    (void)request;
    return usage_error("there is no window yet");
}
