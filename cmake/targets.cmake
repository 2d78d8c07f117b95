# How a folder of sources becomes a target.

if(SOKOSCOPE_SANITIZE)
    add_compile_options(-fsanitize=${SOKOSCOPE_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SOKOSCOPE_SANITIZE})
endif()

add_library(sokoscope_warnings INTERFACE)
if(NOT MSVC)
    target_compile_options(sokoscope_warnings INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wnon-virtual-dtor
        -Wno-missing-field-initializers
        # g++ 12 reports overlapping copies inside std::string that cannot happen.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
        # At -O3 it also takes std::optional::value_or for a read of an empty value.
        $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release,MinSizeRel>>:-Wno-maybe-uninitialized>
        # clang 19 blames us for a deprecated call inside libstdc++ 12's std::stable_sort.
        $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
        $<$<BOOL:${SOKOSCOPE_WERROR}>:-Werror>)
endif()

# What lies in a subfolder named after another host is left out.
function(sokoscope_sources out folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    foreach(host linux windows)
        if(NOT host IN_LIST SOKOSCOPE_HOST_FOLDERS)
            list(FILTER sources EXCLUDE REGEX /${host}/[^/]*$)
        endif()
    endforeach()
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# The sources in those folders of a layer that make up this host, in their order.
function(sokoscope_host_sources out layer)
    set(all "")
    foreach(folder IN LISTS SOKOSCOPE_HOST_FOLDERS)
        file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${layer}/${folder}/*.cpp)
        list(APPEND all ${sources})
    endforeach()
    set(${out} ${all} PARENT_SCOPE)
endfunction()

# A layer is one folder of src/. HOT layers are optimised in debug builds too, because an
# unoptimised search is too slow to watch, and for speed where the rest is made small.
function(sokoscope_layer name)
    cmake_parse_arguments(arg "HOT" "" "USES;HIDES" ${ARGN})
    if(name STREQUAL host)
        sokoscope_host_sources(sources host)
    else()
        sokoscope_sources(sources ${name})
    endif()
    add_library(sokoscope_${name} STATIC ${sources})
    add_library(sokoscope::${name} ALIAS sokoscope_${name})
    target_include_directories(sokoscope_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(sokoscope_${name} PUBLIC ${arg_USES}
                          PRIVATE ${arg_HIDES} sokoscope_warnings)
    if(arg_HOT AND NOT MSVC)
        target_compile_options(sokoscope_${name} PRIVATE $<$<CONFIG:Debug>:-O2>
                               $<$<CONFIG:MinSizeRel>:-O3>)
    endif()
endfunction()

# The target lint_host: clang-tidy on the sources that the Linux build never sees, as one. They are
# those in FOLDERS, and have the include path of the target LIKE.
function(sokoscope_lint_host)
    cmake_parse_arguments(arg "" "LIKE;CHECKS" "FOLDERS;FLAGS" ${ARGN})
    # In the order given, because the first source decides how much of windows.h is declared.
    set(sources "")
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp)
        list(APPEND sources ${found})
    endforeach()
    list(TRANSFORM sources REPLACE .+ "#include \"\\0\"\n")
    string(CONCAT sources ${sources})
    file(CONFIGURE OUTPUT host.cpp CONTENT "${sources}")
    add_custom_target(lint_host
        COMMAND clang-tidy-19 --quiet --config-file=${PROJECT_SOURCE_DIR}/.clang-tidy
                --checks=${arg_CHECKS} host.cpp -- -std=c++20 ${arg_FLAGS}
                "-I$<JOIN:$<TARGET_PROPERTY:${arg_LIKE},INCLUDE_DIRECTORIES>,;-I>"
        COMMAND_EXPAND_LISTS VERBATIM)
endfunction()
