# A suite is a folder here. It builds as the target NAME_tests and has the label NAME: tools/test relies on both.
set(suites parser rules party actors prover generate saves scripts bot feel sound fuzz layers cli install window picture trials speed)

# Makes the current folder a suite. LINKS names the libraries that it tests. RUNS_GAME is for one that starts
# the real program; LOADS_GL, for one that makes a GL context itself.
function(add_suite name)
  cmake_parse_arguments(SUITE "RUNS_GAME;LOADS_GL" "" "LINKS" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE support ${SUITE_LINKS})
  if(SUITE_RUNS_GAME)
    add_dependencies(${name}_tests cadanam)
  endif()
  add_test(NAME ${name} COMMAND ${name}_tests)
  # GLib's own allocator would hide leaks, and Mesa's leaks are not ours.
  set(environment G_SLICE=always-malloc)
  if(SUITE_LOADS_GL)
    list(APPEND environment ASAN_OPTIONS=detect_leaks=0 MESA_DEBUG=1)
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "Mesa: User error")
  endif()
  set_tests_properties(${name} PROPERTIES LABELS ${name} TIMEOUT 600 SKIP_RETURN_CODE 77
                                          ENVIRONMENT "${environment}")
endfunction()

foreach(folder support ${suites})
  add_subdirectory(${folder})
endforeach()
