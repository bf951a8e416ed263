/* libFuzzer's way into the target that WUPLAY_FUZZ_TARGET names. */
#include "fuzz/targets.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const FuzzTarget *chosen_target(void)
{
    const char *name = getenv("WUPLAY_FUZZ_TARGET");
    for (int i = 0; name && i < target_count; i++) {
        if (strcmp(targets[i].name, name) == 0)
            return &targets[i];
    }
    require(false, "WUPLAY_FUZZ_TARGET names a target in tests/fuzz/targets.c");
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    target_run(chosen_target(), (Bytes){(const char *)data, size});
    return 0;
}
