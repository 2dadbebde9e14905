# CPack runs this between installing the files and packing them.

if(CPACK_MISSING_NOTICES)
  message(FATAL_ERROR "A package must hold these notices, which this system lacks: ${CPACK_MISSING_NOTICES}")
endif()
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

# The rest is what Debian's policy asks of a package.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/cadanam/changelog"
     "cadanam (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n  * See CHANGELOG.md.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
execute_process(COMMAND gzip -9 --no-name doc/cadanam/changelog man/man6/cadanam.6 WORKING_DIRECTORY "${share}"
                COMMAND_ERROR_IS_FATAL ANY)
configure_file("${CMAKE_CURRENT_LIST_DIR}/lintian-overrides" "${share}/lintian/overrides/cadanam" COPYONLY
               NO_SOURCE_PERMISSIONS)
