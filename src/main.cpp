#include "cli/program.h"
#include "host/streams.h"

int main(int argc, char** argv) {
    return sokoscope::cli::run_program(sokoscope::start_program(argc, argv));
}
