add_library(fuzz_targets STATIC targets/play.c targets/seeds.c targets/sources.c targets/targets.c targets/mutator.c
                                ../saves/wander.c)
target_link_libraries(fuzz_targets PUBLIC app support)

add_suite(fuzz LINKS fuzz_targets)

# Any compiler can compile libFuzzer's entry points; tools/fuzz links them.
add_library(fuzz_entry OBJECT libfuzzer/entry.c)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_entry)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

# A few of tools/limits's trials, with no cap, as the sanitizers need all of the address space.
add_dependencies(fuzz_tests cadanam)
add_test(NAME limits COMMAND python3 -B ${PROJECT_SOURCE_DIR}/tools/limit_trials --game $<TARGET_FILE:cadanam> --cap 0
                             "prop: size" "run: steps" "sound: path")
set_tests_properties(limits PROPERTIES LABELS fuzz TIMEOUT 600)
