# The target `zip`: the Windows program, with the manual, the levels and the third-party notices.

set(notices "")
foreach(notice IN LISTS SOKOSCOPE_NOTICES)
    string(REGEX MATCH "^([^=]*)=(.*)" _ "${notice}")
    file(READ ${CMAKE_MATCH_2} text)
    string(APPEND notices "==== ${CMAKE_MATCH_1} ====\n\n${text}\n\n")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/third-party-notices.txt "${notices}")

install(TARGETS sokoscope DESTINATION .)
install(FILES README.md ${PROJECT_BINARY_DIR}/third-party-notices.txt DESTINATION .)
install(DIRECTORY docs levels DESTINATION . PATTERN *.1 EXCLUDE)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME sokoscope-${PROJECT_VERSION}-windows)
include(CPack)
add_custom_target(zip COMMAND ${CMAKE_CPACK_COMMAND} DEPENDS sokoscope VERBATIM)
