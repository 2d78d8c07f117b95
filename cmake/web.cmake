# How everything is compiled and linked for a browser.

# std::stop_token is still experimental in Emscripten's libc++.
add_compile_options(-fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
add_link_options(-fwasm-exceptions -lembind -sMODULARIZE -sEXPORT_NAME=createProgram
                 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
                 -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB -sASSERTIONS=0)
# prepare-web gives Binaryen 121, a little older than Emscripten asks for.
add_link_options(-Wno-version-check)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
