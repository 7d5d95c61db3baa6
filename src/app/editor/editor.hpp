#pragma once

#include "app/editor/dialog_boxes.hpp"
#include "app/editor/outline_panel.hpp"

namespace mirrorlab {

/// The editor's panel, to the right of the picture, and the dialog boxes.
class Editor {
public:
    /// In pixels; 0 while the editor is closed.
    static int panelWidth(const Workbench& bench, int fontSize);

    /// Lays it out, if the editor is open.
    void showPanel(PanelContext& context, Vec2 pointer);
    void showDialog(PanelContext& context);

private:
    OutlinePanel outline_;
    FileChooser chooser_;
};

}  // namespace mirrorlab
