# Built for both hosts. The scripts beside this file run it.
add_executable(courses EXCLUDE_FROM_ALL courses.cpp)
target_link_libraries(courses PRIVATE sokoscope::search sokoscope::solver sokoscope_warnings)
if(EMSCRIPTEN)
    target_link_options(courses PRIVATE -sSINGLE_FILE -sINVOKE_RUN=0
                        -sEXPORTED_RUNTIME_METHODS=callMain)
endif()
