# What the Windows program has besides its code: an icon, a version and a manifest.

target_link_libraries(sokoscope_host PRIVATE shlwapi)

# paths.cpp says why a function of libstdc++ is wrapped.
set(narrow_to_wide _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
target_compile_definitions(sokoscope_host PRIVATE SOKOSCOPE_NARROW_TO_WIDE="${narrow_to_wide}")
target_link_options(sokoscope_host INTERFACE
    LINKER:--wrap=${narrow_to_wide},--undefined=__wrap_${narrow_to_wide})

set(icon ${PROJECT_SOURCE_DIR}/assets/sokoscope.svg)
foreach(side 16 20 24 32 40 48 64 256)
    list(APPEND draw_sizes COMMAND rsvg-convert -w ${side} -h ${side} -o ${side}.png ${icon})
    list(APPEND sizes --raw=${side}.png)
endforeach()
add_custom_command(OUTPUT sokoscope.ico ${draw_sizes}
    COMMAND icotool --create --output sokoscope.ico ${sizes}
    DEPENDS ${icon} COMMENT "Drawing the icon" VERBATIM)

configure_file(program/sokoscope.rc sokoscope.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/sokoscope.rc PROPERTIES OBJECT_DEPENDS
    "${CMAKE_CURRENT_BINARY_DIR}/sokoscope.ico;${CMAKE_CURRENT_SOURCE_DIR}/program/sokoscope.manifest")
add_library(sokoscope_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/sokoscope.rc)
target_link_libraries(sokoscope PRIVATE sokoscope_resources)
