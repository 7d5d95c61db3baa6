// The panel to the right of the picture. The editor, the stepper and the lesson take turns in it.
#pragma once

#include <imgui.h>

#include "ui/workbench.hpp"

namespace mirrorlab {

/// Call ImGui::End after it. Returns the flags that child windows need too, so that they ignore input under a dialog.
inline ImGuiWindowFlags beginSidePanel(const char* name, const Workbench& bench) {
    const ImGuiWindowFlags whileAsked = bench.hasDialog() ? ImGuiWindowFlags_NoInputs : 0;
    ImGui::SetNextWindowPos({static_cast<float>(bench.viewport.width), 0});
    ImGui::SetNextWindowSize({static_cast<float>(bench.panelWidth), ImGui::GetIO().DisplaySize.y});
    ImGui::Begin(
        name, nullptr,
        whileAsked | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus);
    return whileAsked;
}

}  // namespace mirrorlab
