#pragma once

#include "app/editor/desk.hpp"
#include "ui/outline.hpp"

namespace mirrorlab {

/// The buttons, and the list of the scene's lights and objects.
class OutlinePanel {
public:
    void show(Desk& desk);

private:
    void showObjects(Desk& desk);
    void showRow(Desk& desk, const Outline::Row& row);

    Outline outline_;
    std::string search_, title_;
    ObjectId revealed_ = noObject;
};

}  // namespace mirrorlab
