/* libFuzzer's way into the target that WUPLAY_FUZZ_TARGET names. */
#include "fuzz/bundle.h"
#include "fuzz/targets.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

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

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    enum { MUTATIONS_A_SCRAMBLE = 8 };
    if (!chosen_target()->game || seed % MUTATIONS_A_SCRAMBLE != 0)
        return LLVMFuzzerMutate(data, size, most);
    Arena *arena = arena_new();
    Bytes level = bundle_scramble(arena, (Bytes){(const char *)data, size}, seed);
    bool fits = level.size > 0 && level.size <= most;
    if (fits)
        memcpy(data, level.data, level.size);
    arena_free(arena);
    return fits ? level.size : LLVMFuzzerMutate(data, size, most);
}
