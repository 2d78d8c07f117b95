# libFuzzer programs, one for each reader. They get their own instrumented copy of the readers.

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "SOKOSCOPE_FUZZ needs clang: add -DCMAKE_CXX_COMPILER=clang++-19")
endif()

add_library(fuzzed_readers OBJECT checks.cpp)
foreach(layer text core legend capture formats)
    sokoscope_sources(sources ../../src/${layer})
    target_sources(fuzzed_readers PRIVATE ${sources})
endforeach()
set_target_properties(fuzzed_readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
target_include_directories(fuzzed_readers PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(fuzzed_readers PUBLIC _GLIBCXX_ASSERTIONS)
target_compile_options(fuzzed_readers PUBLIC -O1 -gline-tables-only -Wno-deprecated-declarations
                       -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
target_link_options(fuzzed_readers PUBLIC -fsanitize=fuzzer,address,undefined)
target_link_libraries(fuzzed_readers PUBLIC fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml
                      ZLIB::ZLIB utfcpp PkgConfig::uchardet Iconv::Iconv stb::stb sokoscope::solver)

add_custom_target(fuzzers)
foreach(reader bytes text slc json moves grids tiles)
    add_executable(fuzz_${reader} readers.cpp)
    target_compile_definitions(fuzz_${reader} PRIVATE FUZZED_READER="${reader}")
    target_link_libraries(fuzz_${reader} PRIVATE fuzzed_readers)
    add_dependencies(fuzzers fuzz_${reader})
endforeach()
