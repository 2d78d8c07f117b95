#include "ui/parts.h"

#include "model/model.h"

namespace sokoscope::ui {

Parts make_parts([[maybe_unused]] Model& model, [[maybe_unused]] const Launch& launch) {
    Parts parts;

    return parts;
}

}  // namespace sokoscope::ui
