/* An input is a Spectrum's file, after a byte that picks its ending. */
#include "base/hash.h"
#include "fuzz/targets.h"
#include "support/tapes.h"

static const char *const names[] = {"game.tap", "game.tzx", "game.sna", "game.z80"};

void fuzz_tape(const FuzzTarget *target, Arena *arena, Bytes input)
{
    if (input.size == 0)
        return;
    Files files = {.arena = arena};
    files_add(&files, names[(uint8_t)input.data[0] % COUNT(names)],
              (Bytes){input.data + 1, input.size - 1});
    fuzz_files(&files, (uint32_t)hash_bytes(0, input));
}

static void add_seed(Files *seeds, const char *title, char name, Bytes file)
{
    Buffer input = {.arena = seeds->arena};
    buffer_add(&input, &name, 1);
    buffer_add(&input, file.data, file.size);
    files_add(seeds, title, buffer_bytes(&input));
}

/* A packed snapshot is small, so most changes to it fall on bytes that matter. */
void add_tape_seeds(const FuzzTarget *target, Files *seeds)
{
    uint8_t *game = small_game();
    ADD_ENTITY(game, 0, 0x81, 0x67, 4, 48, 0, BLOCK_PAGE, 2, 9);
    ADD_ENTITY(game, 0, 0x12, 0xE2, 26, 38, 6, BLINK_PAGE, 16, 200);
    ADD_ENTITY(game, 0, 3, 34, 10, 0, 38, 0, 0, 54);
    ADD_ENTITY(game, 0, 4, 0, 70, 0, 28, 0, 0xC1);
    set_line(game, 0, IN_CONVEYOR, 1, (Point){2, 15}, 4);
    set_line(game, 0, IN_RAMP, 1, (Point){14, 14}, 5);
    add_seed(seeds, "tap", 0, as_tap(game));
    add_seed(seeds, "tzx", 1, as_tzx(game));
    add_seed(seeds, "sna", 2, as_sna(game));
    add_seed(seeds, "z80 1", 3, as_z80(game, 1, false));
    add_seed(seeds, "z80 2", 3, as_z80(game, 2, true));
}
