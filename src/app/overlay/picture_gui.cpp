#include "app/overlay/picture_gui.hpp"

#include <imgui.h>

namespace mirrorlab {
namespace {

/// At the end of its scope, the window's Dear ImGui is the current one again.
class GuiContextKeeper {
public:
    GuiContextKeeper() = default;
    GuiContextKeeper(const GuiContextKeeper&) = delete;
    GuiContextKeeper& operator=(const GuiContextKeeper&) = delete;
    ~GuiContextKeeper() { ImGui::SetCurrentContext(kept_); }

private:
    ImGuiContext* kept_ = ImGui::GetCurrentContext();
};

}  // namespace

PictureGui::~PictureGui() {
    const GuiContextKeeper keeper;
    gui_.reset();
}

void PictureGui::paint(const Viewport& picture, FontSizes sizes, const std::function<void()>& layOut) {
    const GuiContextKeeper keeper;
    if (!gui_ || gui_->sizes() != sizes) {
        gui_.reset();
        gui_ = std::make_unique<Gui>(sizes);
        context_ = ImGui::GetCurrentContext();
    }
    ImGui::SetCurrentContext(context_);
    for (int pass = 0; pass < Gui::layoutPasses; ++pass) gui_->frame(picture, layOut);
    Gui::paint();
}

}  // namespace mirrorlab
