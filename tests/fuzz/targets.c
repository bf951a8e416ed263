#include "fuzz/targets.h"

#include "base/path.h"
#include "base/text.h"
#include "system/disk.h"

#include <stdio.h>
#include <stdlib.h>

const FuzzTarget targets[] = {
    {"joe", fuzz_level, add_level_seeds, "joe"},
    {"jsw", fuzz_level, add_level_seeds, "jsw"},
    {"tape", fuzz_tape, add_tape_seeds},
    {"scene", fuzz_level, add_level_seeds, "scene"},
    {"george", fuzz_level, add_level_seeds, "george"},
    {"snet", fuzz_level, add_level_seeds, "snet", "WORLD.DAT"},
    {"snet-text", fuzz_level, add_level_seeds, "snet", "world.txt"},
    {"medley", fuzz_level, add_level_seeds, "medley"},
    {"records", fuzz_records, add_record_seeds},
    {"pack", fuzz_booklet, add_booklet_seeds},
    {"score", fuzz_score, add_score_seeds},
};
const int target_count = COUNT(targets);

void target_run(const FuzzTarget *target, Bytes input)
{
    Arena *arena = arena_new();
    target->run(target, arena, (Bytes){arena_string(arena, input.data, input.size), input.size});
    arena_free(arena);
}

Files target_seeds(const FuzzTarget *target)
{
    const char *cases = project_path(path_join(test_arena(), "tests/fuzz/cases", target->name));
    Files seeds =
        os_path_kind(cases) == PATH_FOLDER ? read_test_folder(cases, "") : (Files){test_arena()};
    target->add_seeds(target, &seeds);
    return seeds;
}

void require(bool holds, const char *promise)
{
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

void require_fitting_diagnostics(const Diagnostics *diagnostics, bool succeeded)
{
    require(succeeded == (diagnostics->errors == 0), "there is an error exactly if it fails");
    for (int i = 0; i < diagnostics->count; i++) {
        const char *line = diagnostic_text(diagnostics->arena, &diagnostics->items[i]);
        require(strcmp(line, text_printable(diagnostics->arena, bytes_of(line))) == 0,
                "a diagnostic is printable");
    }
}
