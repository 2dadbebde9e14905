add_suite(install RUNS_GAME)
target_compile_definitions(
  install_tests PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}" CPACK_PROGRAM="${CMAKE_CPACK_COMMAND}"
                        BIN_FOLDER="${CMAKE_INSTALL_BINDIR}" SHARE_FOLDER="${CMAKE_INSTALL_DATADIR}")
