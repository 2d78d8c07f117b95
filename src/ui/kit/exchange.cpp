#include "ui/kit/exchange.h"

#include "ui/kit/context.h"

namespace sokoscope::ui {

std::optional<std::string>& dropped_file() {
    return context().now.dropped_file;
}

std::optional<std::string>& dropped_text() {
    return context().now.dropped_text;
}

}  // namespace sokoscope::ui
