#pragma once

#include "app/editor/panel_context.hpp"
#include "ui/outline.hpp"

namespace mirrorlab {

/// The buttons, and the list of the scene's lights and objects.
class OutlinePanel {
public:
    void show(PanelContext& context);

private:
    void showObjects(PanelContext& context);
    void scrollToRowOf(ObjectId id, const std::vector<Outline::Row>& rows);
    void showRow(PanelContext& context, const Outline::Row& row);

    Outline outline_;
    std::string search_;
    std::string title_;  // of the scene that the outline and the search are for
    ObjectId scrolledTo_ = noObject;
};

}  // namespace mirrorlab
