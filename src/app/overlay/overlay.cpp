#include "app/overlay/overlay.hpp"

#include <imgui.h>

#include <algorithm>
#include <utility>

#include "app/overlay/hud_cards.hpp"
#include "app/overlay/lesson_panel.hpp"

namespace mirrorlab {

FontSizes Overlay::fontSizes() const {
    return fontSizesFor(bench_.window(), bench_.settings().textSize, bench_.desktopScale);
}

void Overlay::layOut(const Canvas* stencilView, const std::function<void()>& more) {
    const FontSizes sizes = fontSizes();
    if (!gui_ || gui_->sizes() != sizes) {
        gui_.reset();  // first, for there is only one current context
        gui_ = std::make_unique<Gui>(sizes);
    }

    Gui::movePointer(pointer_);
    gui_->frame(bench_.window(), [&] {
        if (dropsFocus_) ImGui::SetWindowFocus(nullptr);
        dropsFocus_ = false;
        if (bench_.showsHelp && !bench_.hasDialog()) {
            showHelp();
        } else {
            editor_.showPanel(context_, pointer_);
            stepperPanel_.show(hud_.stepper, bench_);
            showHud(showLessonPanel(hud_, bench_), stencilView, static_cast<float>(bench_.viewport.width));
        }
        hasPopup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        editor_.showDialog(context_);
        more();
    });
}

void Overlay::handleInput() {
    layOut(nullptr, [] {});
    const bool isActive = ImGui::IsAnyItemActive();
    const std::vector<PanelContext::Action> actions = context_.takeActions();
    if (!actions.empty()) {
        isDraggingField_ = true;
        bench_.forgetComplaint();
    }
    for (const PanelContext::Action& action : actions) action(bench_);
    if (isDraggingField_ && !isActive) {
        bench_.session.commitDrag();
        isDraggingField_ = false;
    }

    // Only notes take so long to type that the recovery copy should have them.
    const Address notes = top() / "about" / "notes";
    bench_.editor.typing.reset();
    if (context_.typing && context_.typing->address == notes) bench_.editor.typing = {notes, context_.typing->text};
    shareWindow();
}

void Overlay::shareWindow() {
    const int fontSize = fontSizes().fine;
    const int panelWidth = std::max({Editor::panelWidth(bench_, fontSize), StepperPanel::width(bench_, fontSize),
                                     lessonPanelWidth(bench_, fontSize)});
    bench_.shareWindow(bench_.window(), bench_.showsHelp ? 0 : panelWidth);
}

void Overlay::update() {
    shareWindow();
    for (int frame = 0; frame < Gui::layoutPasses && takesInput(); ++frame) handleInput();
}

void Overlay::finishTyping() {
    dropsFocus_ = takesInput();
    update();
}

void Overlay::paint(Hud hud, const Canvas* stencilView, const std::function<void()>& more) {
    hud_ = std::move(hud);
    for (int frame = 0; frame < Gui::layoutPasses; ++frame) layOut(stencilView, more);
    Gui::paint();
}

bool Overlay::takesButton(bool isDown, bool ctrl) {
    if (!takesInput() && !holdsButton_) return false;
    handleInput();
    const bool takes = isDown ? bench_.hasDialog() || ImGui::GetIO().WantCaptureMouse : holdsButton_;
    holdsButton_ = isDown && takes;
    Gui::setModifiers(ctrl, false);
    Gui::setButton(isDown);
    handleInput();
    if (!isDown) Gui::setModifiers(false, false);
    return takes;
}

bool Overlay::takesWheel(int notches) {
    if (!takesInput()) return false;
    handleInput();
    if (!ImGui::GetIO().WantCaptureMouse) return bench_.hasDialog();
    Gui::turnWheel(notches);
    handleInput();
    return true;
}

bool Overlay::takesKey(const std::string& key, const KeyStroke& stroke) {
    if (!takesInput() || bench_.question()) return false;
    update();
    const bool closesPopup = key == "Esc" && hasPopup_;
    const bool wantsKey = ImGui::GetIO().WantTextInput || bench_.fileChoice() != nullptr || closesPopup;
    if (!takesInput() || !wantsKey) return false;
    // A held Enter would go on to choose a file in each folder that it opens.
    if (stroke.kind == KeyStroke::Kind::Repeat && key == "Enter" && bench_.fileChoice() != nullptr) return true;
    if (key == "Ctrl+q" || (key == "Ctrl+s" && !bench_.fileChoice())) {
        finishTyping();
        return false;
    }
    if (key == "Esc") {
        context_.typing.reset();
        bench_.dialog = NoDialog{};
        finishTyping();
        return true;
    }
    Gui::setModifiers(stroke.ctrl, stroke.shift);
    Gui::type(stroke.text == "," && context_.isInNumberField ? "." : stroke.text);
    Gui::setKey(key, true);
    handleInput();
    Gui::setKey(key, false);
    Gui::setModifiers(false, false);
    handleInput();
    return true;
}

}  // namespace mirrorlab
