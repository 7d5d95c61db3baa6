#pragma once

#include <memory>

#include "app/overlay/gui.hpp"

namespace mirrorlab {

/// A Dear ImGui of its own, for text that is part of a picture. The window's one is left as it is.
class PictureGui {
public:
    PictureGui() = default;
    PictureGui(const PictureGui&) = delete;
    PictureGui& operator=(const PictureGui&) = delete;
    ~PictureGui();

    /// Over what is on the canvas that is being drawn on.
    void paint(const Viewport& picture, FontSizes sizes, const std::function<void()>& layOut);

private:
    std::unique_ptr<Gui> gui_;
    ImGuiContext* context_ = nullptr;
};

}  // namespace mirrorlab
