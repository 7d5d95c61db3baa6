#pragma once

#include "app/editor/panel_context.hpp"
#include "ui/outline.hpp"

namespace mirrorlab {

/// The list of the scene's lights and objects. An object is dragged onto another to give it a parent.
class OutlinePanel {
public:
    void show(PanelContext& context, float height);

private:
    void showObjects(PanelContext& context);
    void scrollToRowOf(ObjectId id, const std::vector<Outline::Row>& rows);
    void showRow(PanelContext& context, const Outline::Row& row);

    Outline outline_;
    std::string search_;
    std::string title_;  // of the scene that the outline and the search are for
    std::pair<ObjectId, std::ptrdiff_t> scrolledTo_{noObject, 0};  // and its row
};

}  // namespace mirrorlab
