#include "ui/kit/exchange.h"

#include "ui/kit/context.h"

namespace sokoscope::ui {

std::vector<std::string>& dropped_files() {
    return context().now.dropped_files;
}

std::optional<std::string>& dropped_text() {
    return context().now.dropped_text;
}

}  // namespace sokoscope::ui
