cmake_minimum_required(VERSION 3.22)
project(Sokoscope VERSION 1.0.0 DESCRIPTION "Watch a Sokoban search as it happens" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(SOKOSCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(SOKOSCOPE_FUZZ "Build the fuzzers of the file readers (needs clang)" OFF)
set(SOKOSCOPE_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(SOKOSCOPE_HOST linux)

include(cmake/targets.cmake)
include(third_party/dependencies.cmake)
add_subdirectory(src)
include(cmake/install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

if(SOKOSCOPE_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
