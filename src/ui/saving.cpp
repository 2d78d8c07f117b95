#include "ui/saving.h"

#include <tuple>

#include "host/streams.h"
#include "model/storage/autosave.h"
#include "text/printable.h"

namespace sokoscope::ui {
namespace {

class SavingTool : public Tool {
public:
    explicit SavingTool(Autosave& autosave) : autosave_(autosave) {}

    ~SavingTool() override {
        for (const std::string& trouble : autosave_.finish()) {
            std::ignore = write_to(Stream::errors, "sokoscope: " + printable(trouble) + "\n");
        }
    }

    void update(const Tick& /*tick*/) override { autosave_.update(); }
    void draw(Rect& /*bar*/) override {}

private:
    Autosave& autosave_;
};

}  // namespace

std::unique_ptr<Tool> make_saving_tool(Autosave& autosave) {
    return std::make_unique<SavingTool>(autosave);
}

}  // namespace sokoscope::ui
