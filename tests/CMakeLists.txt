if(NOT WIN32)
    find_package(GTest REQUIRED)
    find_package(rapidcheck REQUIRED)
endif()

sokoscope_sources(sources support)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE SOKOSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC sokoscope::core sokoscope_warnings)

# Optimising the tests' own code would take far longer than it saves.
set(unoptimised $<$<AND:$<CONFIG:Release,MinSizeRel>,$<NOT:$<BOOL:${MSVC}>>>:-O0>)

# One test program for each folder, named <folder>_tests.
function(sokoscope_tests folder label)
    sokoscope_sources(sources ${folder})
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE ${ARGN} test_support GTest::gmock_main)
    target_compile_options(${folder}_tests PRIVATE ${unoptimised})
    add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1)
    set_tests_properties(${folder} PROPERTIES LABELS ${label} ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

sokoscope_tests(host unit sokoscope::host)

sokoscope_tests(text unit sokoscope::text)

sokoscope_tests(core unit sokoscope::core)

sokoscope_tests(formats unit sokoscope::formats rapidcheck)

sokoscope_tests(deadlock unit sokoscope::search)

sokoscope_tests(graph unit sokoscope::graph)

sokoscope_tests(search unit sokoscope::search)

sokoscope_tests(atlas unit sokoscope::atlas)

sokoscope_tests(solver unit sokoscope::solver)

sokoscope_tests(explain unit sokoscope::explain)

sokoscope_tests(journal unit sokoscope::journal)

sokoscope_tests(classroom unit sokoscope::classroom sokoscope::formats)

sokoscope_tests(capture unit sokoscope::capture stb::stb)

sokoscope_tests(model unit sokoscope::model)

sokoscope_tests(session unit sokoscope::session)

sokoscope_tests(render unit sokoscope::render sokoscope::model stb::stb)

# The rest need Linux. Those in cli/ and wine/ try the Windows program from there.
if(WIN32)
    target_link_libraries(host_tests PRIVATE sokoscope::frontend stb::stb)
    # Clang's cpuid.h clashes with MinGW's intrinsics, so its guard is set.
    sokoscope_lint_host(FOLDERS ${PROJECT_SOURCE_DIR}/src/host/windows ${PROJECT_SOURCE_DIR}/src/frontend/windows
        ${CMAKE_CURRENT_SOURCE_DIR}/host/windows
        LIKE host_tests FLAGS --target=x86_64-w64-mingw32 -D__CPUID_H -DSOKOSCOPE_NARROW_TO_WIDE=""
                              --system-header-prefix=gmock/ --system-header-prefix=gtest/)
    return()
endif()

# Random input to the real interface. monkey/fence.cpp says why two symbols are wrapped.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(write_symbol
        _ZN9sokoscope21write_file_atomicallyERKNSt10filesystem7__cxx114pathESt17basic_string_viewIcSt11char_traitsIcEE)
    set(list_symbol _ZN9sokoscope8files_inERKNSt10filesystem7__cxx114pathERKSt10stop_token)
    sokoscope_tests(monkey unit sokoscope::frontend -Wl,--wrap=${write_symbol},--wrap=${list_symbol})
    target_compile_definitions(monkey_tests PRIVATE SOKOSCOPE_WRITE_SYMBOL="${write_symbol}"
                               SOKOSCOPE_LIST_SYMBOL="${list_symbol}")
endif()

# The real program, run from a shell.
sokoscope_tests(cli program nlohmann_json::nlohmann_json)
target_compile_definitions(cli_tests PRIVATE SOKOSCOPE_PROGRAM="$<TARGET_FILE:sokoscope>")
add_dependencies(cli_tests sokoscope)

# The Windows program beside this one. wine/run runs it.
add_executable(wine_tests EXCLUDE_FROM_ALL wine/program_test.cpp cli/shell.cpp)
target_link_libraries(wine_tests PRIVATE sokoscope::options test_support GTest::gmock_main)
target_compile_definitions(wine_tests PRIVATE SOKOSCOPE_PROGRAM="$<TARGET_FILE:sokoscope>")
target_compile_options(wine_tests PRIVATE ${unoptimised})
add_dependencies(wine_tests sokoscope)

# Published levels against known answers: too slow to repeat under the sanitizers.
sokoscope_tests(published published sokoscope::search sokoscope::solver sokoscope::formats)

# The real window, worked by real input on a private X server.
sokoscope_sources(sources window)
add_executable(window_tests ${sources})
target_link_libraries(window_tests PRIVATE sokoscope::frontend test_support GTest::gmock_main)
target_compile_options(window_tests PRIVATE ${unoptimised})
add_test(NAME window COMMAND xvfb-run -a -s "-screen 0 1600x1000x24 -noreset"
                             $<TARGET_FILE:window_tests> --gtest_brief=1)
set_tests_properties(window PROPERTIES LABELS window)

add_subdirectory(bench)
add_subdirectory(web)
