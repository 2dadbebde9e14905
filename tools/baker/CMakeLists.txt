pkg_check_modules(BAKER_LIBRARIES REQUIRED IMPORTED_TARGET cglm stb libpng imagequant)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(baker ${sources})
target_include_directories(baker PRIVATE .)
target_link_libraries(baker PRIVATE PkgConfig::GLIB PkgConfig::BAKER_LIBRARIES m)
