#pragma once

#include "app/editor/dialog_boxes.hpp"
#include "app/editor/outline_panel.hpp"

namespace mirrorlab {

/// The editor's two panels, and the dialog boxes.
class Editor {
public:
    /// How much of the window the panels cover, in pixels.
    struct Edges {
        float left = 0, right = 0;
    };

    /// Lays them out, if the editor is open.
    Edges showPanels(PanelContext& context, Vec2 pointer);
    void showDialog(PanelContext& context);

private:
    OutlinePanel outline_;
    FileChooser chooser_;
};

}  // namespace mirrorlab
