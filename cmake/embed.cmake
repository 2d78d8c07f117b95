# Script: writes OUTPUT, a C++ source that holds FILES as byte strings. Each is named by its path
# from ROOT, or by its file name alone if it lies elsewhere.

set(entries "")
foreach(source IN LISTS FILES)
    file(RELATIVE_PATH path ${ROOT} ${source})
    if(NOT path MATCHES "^(assets|levels)/")
        get_filename_component(path ${source} NAME)
    endif()
    file(READ ${source} hex HEX)
    string(LENGTH "${hex}" digits)
    math(EXPR size "${digits} / 2")
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(APPEND entries "        {\"${path}\", {\"${bytes}\", ${size}}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"embedded/embedded.h\"

std::vector<sokoscope::EmbeddedFile> sokoscope::embedded_files() {
    return {
${entries}    };
}
")
