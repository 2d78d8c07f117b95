# What `cmake --install` copies, and the Debian package that `cpack` makes of the same files.

include(GNUInstallDirs)

# `sudo cmake --install` leaves this file to root, and a later `cpack` could not write it.
install(CODE "file(REMOVE \"${PROJECT_BINARY_DIR}/install_manifest.txt\")")

install(TARGETS sokoscope)
install(FILES assets/sokoscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/sokoscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

configure_file(docs/sokoscope.1 sokoscope.1 @ONLY)
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/sokoscope.1.gz
     PATHS ${PROJECT_BINARY_DIR}/sokoscope.1 FORMAT raw COMPRESSION GZip)
install(FILES ${PROJECT_BINARY_DIR}/sokoscope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The program has its own copy of the levels. These are for the subcommands, which read files.
install(DIRECTORY levels DESTINATION ${CMAKE_INSTALL_DATADIR}/sokoscope)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sokoscope PATTERN *.1 EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sokoscope)
set(CPACK_PACKAGE_CONTACT "The Sokoscope project")
set(CPACK_PACKAGE_DESCRIPTION
"Sokoscope shows breadth-first search, A* and deadlock pruning step by step on
any Sokoban level. It also lets you play with hints, enter your own levels,
and set and mark homework.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-droid-fallback, fonts-nanum")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS cavepacker-data)
include(CPack)
