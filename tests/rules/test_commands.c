#include "base/text.h"
#include "fixture.h"
#include "topics.h"

static void test_case_and_spacing(void) {
    g_auto(Fixture) fixture = fixture_start(OPEN_ROOM, 1, 1, DIRECTION_NORTH);
    assert_plays(fixture, " Face \t EAST\r", "turn east: 1,1 east");
    assert_plays(fixture, "FORWARD ", "step east: 2,1 east");
}

static void test_near_misses(void) {
    const char *const *misses = NAMES("", " ", "face", "face ", "facenorth", "forwar", "forwards", "for ward",
                                      "forward 2", "face north east", "turn left");
    Command command;
    for (; *misses; misses++)
        g_assert_false(command_parse(*misses, &command));
}

void add_commands_tests(void) {
    g_test_add_func("/commands/case-and-spacing", test_case_and_spacing);
    g_test_add_func("/commands/near-misses", test_near_misses);
}
