#include "app/editor/editor.hpp"

#include <imgui.h>

#include "app/editor/markers.hpp"
#include "app/editor/properties.hpp"

namespace mirrorlab {
namespace {

/// Its letters are made of pixels, so they are sharpest at whole scales.
float scaleFor(const Workbench& bench) {
    const float wanted =
        static_cast<float>(bench.viewport.height) / 900 * (bench.settings.textSize > TextSize::Medium ? 1.8F : 1.F);
    return std::max(1.F, std::floor(2 * std::min(wanted, static_cast<float>(bench.viewport.width) / 800) + 0.4F) / 2);
}

void beginPanel(const char* name, int left, int width, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos({static_cast<float>(left), 0});
    ImGui::SetNextWindowSize({static_cast<float>(width), ImGui::GetIO().DisplaySize.y});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
}

}  // namespace

std::pair<int, int> Editor::edges() const {
    if (!bench_.editor.isOpen) return {};
    const float scale = scaleFor(bench_);
    return {static_cast<int>(228 * scale), static_cast<int>(320 * scale)};
}

void Editor::layOut() {
    desk_.isInNumberField = false;
    if (std::exchange(dropsFocus_, false)) ImGui::SetWindowFocus(nullptr);
    if (bench_.editor.isOpen && !bench_.showsHelp) {
        drawMarkers(bench_, pointer_);
        const auto [left, right] = edges();
        beginPanel("outline", 0, left, hasDialog() ? ImGuiWindowFlags_NoInputs : 0);
        outline_.show(desk_);
        ImGui::End();
        beginPanel("properties", bench_.viewport.width - right, right,
                   ImGuiWindowFlags_AlwaysVerticalScrollbar | (hasDialog() ? ImGuiWindowFlags_NoInputs : 0));
        showProperties(desk_);
        ImGui::End();
    }
    hasPopup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (bench_.question)
        showQuestion(desk_, *bench_.question);
    else if (bench_.fileChoice)
        chooser_.show(desk_, *bench_.fileChoice, fs::current_path());
}

void Editor::frame() {
    if (!gui_ || gui_->scale() != scaleFor(bench_)) gui_.emplace(scaleFor(bench_));
    Gui::movePointer(pointer_);
    gui_->frame(bench_.viewport, [this] { layOut(); });
    const bool isActive = ImGui::IsAnyItemActive();
    const std::vector<Desk::Action> actions = desk_.takeActions();
    isInStroke_ |= !actions.empty();
    for (const Desk::Action& action : actions) action(bench_);
    if (!isActive && std::exchange(isInStroke_, false)) bench_.document.endStroke();
}

void Editor::update() {
    // A box learns its size in one frame, and its place in the next.
    for (int pass = 0; pass < 3 && isShown(); ++pass) frame();
}

void Editor::finishTyping() {
    dropsFocus_ = isShown();
    update();
}

void Editor::paint() const {
    if (isShown() && gui_) gui_->paint(bench_.viewport);
}

bool Editor::takesButton(bool isDown, bool ctrl) {
    if (!isShown() && !holdsButton_) return false;
    frame();
    const bool takes = isDown ? hasDialog() || ImGui::GetIO().WantCaptureMouse : holdsButton_;
    holdsButton_ = isDown && takes;
    Gui::setModifiers(ctrl, false);
    Gui::setButton(isDown);
    frame();
    if (!isDown) Gui::setModifiers(false, false);
    return takes;
}

bool Editor::takesWheel(int notches) {
    if (!isShown()) return false;
    frame();
    if (!ImGui::GetIO().WantCaptureMouse) return hasDialog();
    Gui::turnWheel(notches);
    frame();
    return true;
}

bool Editor::takesKey(const std::string& key, unsigned char character, bool ctrl, bool shift) {
    if (!isShown() || bench_.question) return false;
    update();
    if (!isShown() || (!ImGui::GetIO().WantTextInput && !bench_.fileChoice && !(key == "Esc" && hasPopup_)))
        return false;
    if (key == "Ctrl+q" || (key == "Ctrl+s" && !bench_.fileChoice)) {
        finishTyping();
        return false;
    }
    if (key == "Esc") {
        desk_.typing.reset();
        bench_.fileChoice.reset();
        finishTyping();
        return true;
    }
    const bool typesLetter = character >= ' ' && character != 0x7F;  // as AltGr does, which counts as Ctrl
    Gui::setModifiers(ctrl && !typesLetter, shift);
    if (typesLetter) Gui::type(character == ',' && desk_.isInNumberField ? '.' : character);
    Gui::setKey(key, true);
    frame();
    Gui::setKey(key, false);
    Gui::setModifiers(false, false);
    frame();
    return true;
}

}  // namespace mirrorlab
