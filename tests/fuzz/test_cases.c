/* Runs every fuzz target on its seeds and cases, with any compiler. */
#include "fuzz/targets.h"

static void the_target_keeps_its_promises(void **state)
{
    const FuzzTarget *target = *state;
    Files seeds = target_seeds(target);
    assert_true(seeds.count > 0);
    for (int i = 0; i < seeds.count; i++) {
        print_message("%s\n", seeds.items[i].path);
        target_run(target, seeds.items[i].bytes);
    }
}

int main(void)
{
    struct CMUnitTest *tests = ARENA_NEW(test_arena(), struct CMUnitTest, target_count);
    for (int i = 0; i < target_count; i++)
        tests[i] = (struct CMUnitTest){targets[i].name, the_target_keeps_its_promises,
                                       .initial_state = (void *)&targets[i]};
    return _cmocka_run_group_tests("cases", tests, (size_t)target_count, NULL, NULL);
}
