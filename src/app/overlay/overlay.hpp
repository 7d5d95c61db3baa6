#pragma once

#include "app/editor/editor.hpp"
#include "app/overlay/gui.hpp"
#include "app/overlay/stepper_panel.hpp"
#include "app/platform/input.hpp"
#include "gl/canvas.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {

/// Everything that is drawn over the picture, with Dear ImGui in the current GL context: the HUD, the help, the editor
/// and the dialog boxes. It is offered each event before the workbench's `Input`, and says whether it took it.
class Overlay {
public:
    Overlay(Workbench& bench, Host& host) : bench_(bench), context_(bench, host) {}

    /// Whether it shows anything that answers to the mouse or the keys.
    bool takesInput() const {
        return bench_.editor.isOpen || bench_.showsToolPanel() || bench_.showsLessonPanel() || bench_.hasDialog() ||
               bench_.showsHelp;
    }

    void pointerMoved(Vec2 position) { pointer_ = position; }
    bool takesButton(bool isDown, bool ctrl);
    bool takesWheel(int notches);
    /// `key` is the stroke's name in the command table.
    bool takesKey(const std::string& key, const KeyStroke& stroke);
    /// Leaves the field that is being typed in, so that a save or a question does not miss it.
    void finishTyping();

    /// Does what the user has asked of the panels.
    void update();

    /// Over what is in the window. `stencilView` is the picture for the HUD's card of that name, or null.
    /// `more` may lay out something else on top.
    void paint(
        Hud hud, const Canvas* stencilView, const std::function<void()>& more = [] {});

private:
    void layOut(const Canvas* stencilView, const std::function<void()>& more);
    FontSizes fontSizes() const;
    void handleInput();
    /// Between the picture and the editor's or the stepper's panel.
    void shareWindow();

    Workbench& bench_;
    PanelContext context_;
    std::unique_ptr<Gui> gui_;
    Editor editor_;
    StepperPanel stepperPanel_;
    Hud hud_;
    Vec2 pointer_;
    bool holdsButton_ = false;
    bool isDraggingField_ = false;
    bool dropsFocus_ = false;
    bool hasPopup_ = false;
};

}  // namespace mirrorlab
