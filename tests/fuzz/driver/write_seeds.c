/* Writes each target's seeds into a folder of its name. */
#include "fuzz/targets.h"

int main(int count, char **arguments)
{
    require(count == 2, "the only argument is the absolute path of a folder to write into");
    for (const FuzzTarget *target = targets; target < targets + target_count; target++) {
        Files seeds = target_seeds(target);
        for (int i = 0; i < seeds.count; i++)
            write_test_file(arguments[1], arena_printf(test_arena(), "%s/seed-%d", target->name, i),
                            seeds.items[i].bytes);
    }
    return 0;
}
