# What is installed beside the program and its data, and how CPack packs it all.
set(installed_manual ${CMAKE_INSTALL_DATADIR}/doc/cadanam)

install(FILES cadanam.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/textures/ui/icon.png RENAME cadanam.png
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/64x64/apps)

set(written ${CMAKE_CURRENT_BINARY_DIR}/written)
install(SCRIPT manuals.cmake)
install(CODE "write_manual([[${written}/manual]] [[${PROJECT_SOURCE_DIR}]])")
install(DIRECTORY ${written}/manual/ DESTINATION ${installed_manual})
if(NOT CMAKE_CROSSCOMPILING)
  install(CODE "write_manual_page([[${written}/cadanam.6]] [[$<TARGET_FILE:cadanam>]] ${PROJECT_VERSION})")
  install(FILES ${written}/cadanam.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()
# After an install by root, the folder's owner could neither write these again nor delete them.
install(CODE "file(REMOVE_RECURSE [[${written}]])")

# The notices come from the system, as the code and the font do, so they are those of the versions that were used.
function(install_notice name path)
  if(EXISTS ${path})
    get_filename_component(path ${path} REALPATH)
    install(FILES ${path} RENAME ${name}.txt DESTINATION ${installed_manual}/notices)
  else()
    set(CPACK_MISSING_NOTICES ${CPACK_MISSING_NOTICES} ${name} PARENT_SCOPE)
  endif()
endfunction()

set(works EB-Garamond stb cglm glad BuDDy cJSON GLFW GLib libglvnd libxml2 Lua OpenAL-Soft Vorbis zlib)
set(packages fonts-ebgaramond libstb-dev libcglm-dev python3-glad libbdd-dev libcjson-dev libglfw3-dev libglib2.0-dev
             libegl-dev libxml2-dev liblua5.4-dev libopenal-dev libvorbis-dev zlib1g-dev)
foreach(work package IN ZIP_LISTS works packages)
  install_notice(${work} /usr/share/doc/${package}/copyright)
endforeach()
foreach(licence Apache-2.0 LGPL-2 LGPL-2.1)
  install_notice(${licence} /usr/share/common-licenses/${licence})
endforeach()
install(FILES ${PROJECT_BINARY_DIR}/src/glad/include/KHR/khrplatform.h DESTINATION ${installed_manual}/notices)
install(FILES copyright DESTINATION ${installed_manual})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME cadanam)
string(TOLOWER cadanam-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT Unknown)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "first-person party dungeon crawler")
set(CPACK_PACKAGE_DESCRIPTION
    "In Cad Anam six characters explore eighteen floors a step at a time, and fight
turn by turn. There is an endless mode too. Worlds are XML files with the walls
typed as text, and the game can prove that one is winnable.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/finish.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps finds what is linked. These are loaded at run time: the window's GL, a driver for that and for
# the windowless GL, and what GLFW needs to find the monitors and to show a pointer.
set(loaded libgl1 "libglx-mesa0 | libglx-vendor" "libegl-mesa0 | libegl-vendor" libgl1-mesa-dri libxrandr2 libxcursor1)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
# With none of the first, the game is silent. The desktop entry reports a fault with the second.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpulse0 | libasound2t64 | libasound2, libnotify-bin")
include(CPack)
