pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET GLOBAL glib-2.0>=2.68)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(GLFW REQUIRED IMPORTED_TARGET GLOBAL glfw3>=3.3)
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)
pkg_check_modules(AUDIO REQUIRED IMPORTED_TARGET GLOBAL openal vorbisfile)
find_package(LibXml2 REQUIRED)
find_package(ZLIB REQUIRED)
find_path(CGLM_INCLUDE_DIR cglm/struct.h REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(BDD_LIBRARY bdd REQUIRED)
find_program(GLAD glad REQUIRED)
execute_process(COMMAND ${GLAD} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
if(NOT glad_help MATCHES "--merge")
  message(FATAL_ERROR "${GLAD} is not glad 2. Install it, with \"pip install glad2\" if the system has none.")
endif()

# Code that is not ours, built without our warnings.
set(glad_folder ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions=GL_EXT_texture_filter_anisotropic
          --out-path ${glad_folder} c)
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)
target_compile_options(glad PRIVATE -w)

add_library(stb STATIC gfx/stb/stb.c)
target_include_directories(stb SYSTEM PUBLIC ${STB_INCLUDE_DIR})
target_link_libraries(stb PRIVATE m ZLIB::ZLIB)
# The PNG writer shifts into the sign bit, which is harmless.
target_compile_options(stb PRIVATE -w -fno-sanitize=shift)

# cglm is used as headers only. Its types are left unaligned so that they can live in GLib's containers.
add_library(cglm INTERFACE)
target_include_directories(cglm SYSTEM INTERFACE ${CGLM_INCLUDE_DIR})
target_compile_definitions(cglm INTERFACE CGLM_ALL_UNALIGNED CGLM_USE_ANONYMOUS_STRUCT=1)

# One library to a folder. USES names the layers below it; PRIVATE, the outside libraries that it hides.
function(add_layer name)
  cmake_parse_arguments(LAYER "" "" "USES;PRIVATE" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_PRIVATE})
endfunction()

add_layer(base USES PkgConfig::GLIB m)
add_layer(content USES base)
add_layer(load USES content PRIVATE LibXml2::LibXml2)
add_layer(game USES content)
add_layer(script USES game PRIVATE PkgConfig::LUA)
add_layer(prove USES game PRIVATE ${BDD_LIBRARY})
add_layer(bot USES prove)
add_layer(generate USES game load)
add_layer(input USES base)
add_layer(save USES input load game)
add_layer(platform USES input PRIVATE PkgConfig::GLFW PkgConfig::EGL)
add_layer(gfx USES base cglm PRIVATE glad stb)
add_layer(view USES gfx game)
add_layer(audio USES view load PRIVATE PkgConfig::AUDIO ${CMAKE_DL_LIBS})
add_layer(ui USES view save)
add_layer(camp USES ui)
add_layer(battle USES ui)
add_layer(app USES audio battle bot camp generate prove script platform PkgConfig::CJSON)

file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/cadanam)
target_compile_definitions(platform PRIVATE GLFW_INCLUDE_NONE DATA_FROM_PROGRAM="${data_from_program}")

add_executable(cadanam app/main.c)
target_link_libraries(cadanam PRIVATE app)
target_compile_definitions(cadanam PRIVATE CADANAM_VERSION="${PROJECT_VERSION}")
install(TARGETS cadanam)
