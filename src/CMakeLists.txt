pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET GLOBAL glib-2.0>=2.66)
find_package(LibXml2 REQUIRED)

# One library to a folder. USES names the layers below it; PRIVATE, the outside libraries that it hides.
function(add_layer name)
  cmake_parse_arguments(LAYER "" "" "USES;PRIVATE" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_PRIVATE})
endfunction()

add_layer(base USES PkgConfig::GLIB m)
add_layer(content USES base)
add_layer(load USES content PRIVATE LibXml2::LibXml2)
