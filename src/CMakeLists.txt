# A layer links only layers above it, so the linker keeps the design. USES shows through a layer's
# headers; HIDES stays inside its sources.

sokoscope_layer(host USES fmt::fmt Threads::Threads HIDES utfcpp $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
sokoscope_layer(embedded)
sokoscope_layer(text HOT HIDES fmt::fmt utfcpp)
sokoscope_layer(core HOT USES fmt::fmt)
sokoscope_layer(limits USES sokoscope::host)
sokoscope_layer(deadlock HOT USES sokoscope::core)
sokoscope_layer(graph HOT USES sokoscope::deadlock)
sokoscope_layer(search HOT USES sokoscope::graph sokoscope::limits)
sokoscope_layer(atlas HOT USES sokoscope::search)
sokoscope_layer(solver HOT USES sokoscope::graph sokoscope::limits)
sokoscope_layer(explain HOT USES sokoscope::solver)
sokoscope_layer(journal HOT USES sokoscope::solver)
sokoscope_layer(legend HOT USES sokoscope::core HIDES sokoscope::solver)
sokoscope_layer(capture HOT USES sokoscope::legend HIDES stb::stb)
sokoscope_layer(formats HOT USES sokoscope::legend sokoscope::host sokoscope::text
    HIDES sokoscope::capture nlohmann_json::nlohmann_json pugixml::pugixml
          ZLIB::ZLIB utfcpp PkgConfig::uchardet)
sokoscope_layer(classroom HOT USES sokoscope::search sokoscope::solver sokoscope::formats
    HIDES libcsv PkgConfig::minizip)
sokoscope_layer(model
    USES sokoscope::formats sokoscope::atlas sokoscope::classroom sokoscope::capture sokoscope::embedded
         sokoscope::explain sokoscope::journal
    HIDES nlohmann_json::nlohmann_json)
sokoscope_layer(render HOT USES sokoscope::atlas sokoscope::journal sokoscope::embedded PkgConfig::sdl2
    HIDES stb::stb PkgConfig::cgif nlohmann_json::nlohmann_json)
sokoscope_layer(options USES sokoscope::model sokoscope::render)
sokoscope_layer(session USES sokoscope::options HIDES nlohmann_json::nlohmann_json)
sokoscope_layer(ui USES sokoscope::session imgui HIDES utfcpp)

# The front end defines what ui/ only declares, so a program always links the whole of it.
sokoscope_host_sources(frontend_sources frontend)
add_library(sokoscope_frontend OBJECT ${frontend_sources})
target_link_libraries(sokoscope_frontend PUBLIC sokoscope::ui PRIVATE utfcpp sokoscope_warnings)
add_library(frontend_objects INTERFACE)
add_library(sokoscope::frontend ALIAS frontend_objects)
target_link_libraries(frontend_objects INTERFACE sokoscope_frontend $<TARGET_OBJECTS:sokoscope_frontend>)
if(linux IN_LIST SOKOSCOPE_HOST_FOLDERS)
    target_link_libraries(sokoscope_frontend PRIVATE Fontconfig::Fontconfig PkgConfig::freetype PkgConfig::x11)
    # Xlib's macros take names that our code uses.
    set_source_files_properties(frontend/linux/x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

if(EMSCRIPTEN)
    add_subdirectory(frontend/web)
else()
    sokoscope_layer(cli USES sokoscope::frontend HIDES CLI11::CLI11 nlohmann_json::nlohmann_json)
    target_compile_definitions(sokoscope_cli PRIVATE SOKOSCOPE_VERSION="${PROJECT_VERSION}")
    add_executable(sokoscope main.cpp)
    target_link_libraries(sokoscope PRIVATE sokoscope::cli sokoscope_warnings)
endif()
if(WIN32)
    add_subdirectory(host/windows)
endif()

file(GLOB_RECURSE embedded_paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/assets/* ${PROJECT_SOURCE_DIR}/levels/*)
list(TRANSFORM embedded_paths PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_inputs)
list(APPEND embedded_inputs ${SOKOSCOPE_FONTS})
add_custom_command(OUTPUT embedded_files.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded_inputs}"
            -DOUTPUT=embedded_files.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${embedded_inputs} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    COMMENT "Embedding assets, levels and Inter" VERBATIM)
target_sources(sokoscope_embedded PRIVATE embedded_files.cpp)
set_source_files_properties(embedded_files.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
