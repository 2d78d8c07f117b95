# Benchmarks are built and run on request; docs/benchmarks.md says how.

function(sokoscope_bench name)
    add_executable(${name}_bench EXCLUDE_FROM_ALL ${name}_bench.cpp)
    target_link_libraries(${name}_bench PRIVATE ${ARGN} test_support)
endfunction()

sokoscope_bench(search sokoscope::atlas sokoscope::formats)
target_sources(search_bench PRIVATE bare_bfs.cpp)
sokoscope_bench(frame sokoscope::frontend)
sokoscope_bench(formats sokoscope::frontend)
sokoscope_bench(solver sokoscope::solver sokoscope::formats CLI11::CLI11)
target_sources(solver_bench PRIVATE peer.cpp)
sokoscope_bench(hint sokoscope::model)
sokoscope_bench(culprit sokoscope::model)
sokoscope_bench(shorten sokoscope::solver sokoscope::formats CLI11::CLI11)
sokoscope_bench(trap sokoscope::classroom)
