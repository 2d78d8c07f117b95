# The page: the window alone, with no subcommands, in one HTML file.

add_executable(program program/main.cpp)
target_link_libraries(program PRIVATE sokoscope::frontend sokoscope_warnings)
target_link_options(program PRIVATE --no-entry -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8)

set(page ${PROJECT_BINARY_DIR}/sokoscope.html)
set(host ${PROJECT_SOURCE_DIR}/src/host/web)
file(GLOB page_parts CONFIGURE_DEPENDS ${host}/page/*)
add_custom_command(OUTPUT ${page}
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${host}/page/assemble.mjs ${page}
            $<TARGET_FILE:program> ${PROJECT_SOURCE_DIR}/assets/sokoscope.svg ${SOKOSCOPE_NOTICES}
    DEPENDS program ${page_parts}
    COMMENT "Assembling sokoscope.html" VERBATIM)
add_custom_target(page ALL DEPENDS ${page})

# The check that is left out wakes only where there are no threads, and takes templates for dynamic.
sokoscope_lint_host(FOLDERS ${host} ${CMAKE_CURRENT_SOURCE_DIR} LIKE program
    CHECKS -bugprone-dynamic-static-initializers
    FLAGS --target=wasm32-unknown-emscripten --sysroot=${EMSCRIPTEN_SYSROOT} -DEMSCRIPTEN
          -iwithsysroot/include/compat -fwasm-exceptions -fexperimental-library)
