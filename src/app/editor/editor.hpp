#pragma once

#include "app/editor/dialog_boxes.hpp"
#include "app/editor/gui.hpp"
#include "app/editor/outline_panel.hpp"

namespace mirrorlab {

/// The editor's panels and the dialog boxes, in the current GL context. It is offered each event before the workbench's
/// `Input`, and says whether it took it.
class Editor {
public:
    Editor(Workbench& bench, Host& host) : bench_(bench), desk_(bench, host) {}

    bool isShown() const { return bench_.editor.isOpen || hasDialog(); }

    void pointerMoved(Vec2 position) { pointer_ = position; }
    bool takesButton(bool isDown, bool ctrl);
    bool takesWheel(int notches);
    /// `character` is 0 for a key that types nothing.
    bool takesKey(const std::string& key, unsigned char character, bool ctrl, bool shift);

    /// Leaves the field that is being typed in, so that a save or a question does not miss it.
    void finishTyping();
    /// Lays the panels out, and does what the user has asked of them.
    void update();
    void paint() const;
    /// How much of the window the panels cover, on the left and on the right.
    std::pair<int, int> edges() const;

private:
    bool hasDialog() const { return bench_.question || bench_.fileChoice; }
    void frame();
    void layOut();

    Workbench& bench_;
    Desk desk_;
    std::optional<Gui> gui_;  // made when it is first needed
    OutlinePanel outline_;
    FileChooser chooser_;
    Vec2 pointer_;
    bool holdsButton_ = false, isInStroke_ = false, dropsFocus_ = false, hasPopup_ = false;
};

}  // namespace mirrorlab
