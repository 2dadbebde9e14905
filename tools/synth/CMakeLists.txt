pkg_check_modules(SYNTH_LIBRARIES REQUIRED IMPORTED_TARGET vorbisenc vorbis ogg)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(synth ${sources})
target_link_libraries(synth PRIVATE base PkgConfig::SYNTH_LIBRARIES)
