# Script: writes OUTPUT, a C++ source that holds FILES (paths relative to ROOT) as byte strings.

set(entries "")
foreach(path IN LISTS FILES)
    file(READ ${ROOT}/${path} hex HEX)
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
