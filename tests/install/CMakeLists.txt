add_suite(install RUNS_GAME)
target_compile_definitions(install_tests PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}" BIN_FOLDER="${CMAKE_INSTALL_BINDIR}"
                                                 DATA_FOLDER="${installed_data}")
