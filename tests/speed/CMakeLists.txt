# Runs tools/bench's own sections on tiny inputs. It fails if any of them cannot do what it says that it times.
add_custom_target(speed_tests DEPENDS cadanam)
add_test(NAME speed COMMAND python3 -B ${PROJECT_SOURCE_DIR}/tools/benchmarks --quick --game $<TARGET_FILE:cadanam>
                            frames window commands growth)
set_tests_properties(speed PROPERTIES LABELS speed TIMEOUT 600 SKIP_RETURN_CODE 77
                                      ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0;DISPLAY=")
