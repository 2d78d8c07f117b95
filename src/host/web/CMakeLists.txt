# The page: the window alone, with no subcommands, in one HTML file.

add_executable(program page/main.cpp)
target_link_libraries(program PRIVATE sokoscope::ui sokoscope_warnings)
target_link_options(program PRIVATE --no-entry -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8)

set(page ${PROJECT_BINARY_DIR}/sokoscope.html)
file(GLOB page_parts CONFIGURE_DEPENDS page/*.js page/*.mjs page/*.html)
add_custom_command(OUTPUT ${page}
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${CMAKE_CURRENT_SOURCE_DIR}/page/assemble.mjs ${page}
            $<TARGET_FILE:program> ${PROJECT_SOURCE_DIR}/assets/sokoscope.svg ${SOKOSCOPE_NOTICES}
    DEPENDS program ${page_parts}
    COMMENT "Assembling sokoscope.html" VERBATIM)
add_custom_target(page ALL DEPENDS ${page})

# clang-tidy on this host's sources, as one. The desktop's build never sees them. The check that
# is left out wakes only where there are no threads, and takes templates for dynamic.
file(GLOB_RECURSE host_sources CONFIGURE_DEPENDS *.cpp)
list(TRANSFORM host_sources REPLACE .+ "#include \"\\0\"\n")
string(CONCAT host_sources ${host_sources})
file(CONFIGURE OUTPUT host.cpp CONTENT "${host_sources}")
add_custom_target(lint_host
    COMMAND clang-tidy-19 --quiet --config-file=${PROJECT_SOURCE_DIR}/.clang-tidy
            --checks=-bugprone-dynamic-static-initializers host.cpp --
            --target=wasm32-unknown-emscripten --sysroot=${EMSCRIPTEN_SYSROOT} -DEMSCRIPTEN
            -iwithsysroot/include/compat -std=c++20 -fwasm-exceptions -fexperimental-library
            "-I$<JOIN:$<TARGET_PROPERTY:program,INCLUDE_DIRECTORIES>,;-I>"
    COMMAND_EXPAND_LISTS VERBATIM)
