file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(support STATIC ${sources})
target_include_directories(support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(support PUBLIC load game PkgConfig::CJSON)
target_compile_definitions(
  support PUBLIC _POSIX_C_SOURCE=200809L SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                 BUILD_FOLDER="${PROJECT_BINARY_DIR}" GAME_PROGRAM="$<TARGET_FILE:cadanam>")
