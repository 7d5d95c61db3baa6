#pragma once

#include <imgui.h>

#include <string>

namespace mirrorlab {

/// A field of several lines, which wrap. Before version 1.92, Dear ImGui's own fields never do.
void editWrapped(std::string& text, ImVec2 size);

}  // namespace mirrorlab
