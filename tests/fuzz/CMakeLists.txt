# libFuzzer programs, one for each reader. They get their own instrumented copy of the readers.

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "SOKOSCOPE_FUZZ needs clang: add -DCMAKE_CXX_COMPILER=clang++-19")
endif()

sokoscope_sources(core_sources ../../src/core)
sokoscope_sources(formats_sources ../../src/formats)
add_library(fuzzed_readers STATIC ${core_sources} ${formats_sources} checks.cpp)
set_target_properties(fuzzed_readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
target_include_directories(fuzzed_readers PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(fuzzed_readers PUBLIC _GLIBCXX_ASSERTIONS)
target_compile_options(fuzzed_readers PUBLIC -O1 -gline-tables-only
                       -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
target_link_options(fuzzed_readers PUBLIC -fsanitize=fuzzer,address,undefined)
target_link_libraries(fuzzed_readers PUBLIC fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml
                      ZLIB::ZLIB utfcpp PkgConfig::uchardet Iconv::Iconv)

add_custom_target(fuzzers)
foreach(reader bytes sok slc json digits onebox moves)
    add_executable(fuzz_${reader} readers.cpp)
    target_compile_definitions(fuzz_${reader} PRIVATE FUZZED_READER="${reader}")
    target_link_libraries(fuzz_${reader} PRIVATE fuzzed_readers)
    add_dependencies(fuzzers fuzz_${reader})
endforeach()
