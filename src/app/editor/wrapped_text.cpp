#include "app/editor/wrapped_text.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <string_view>

#include "edit/replacement.hpp"

namespace mirrorlab {
namespace {

/// Turns spaces into line breaks where needed. Every letter keeps its place, and so does the cursor.
std::string withSoftBreaks(std::string text, float width) {
    std::size_t lineStart = 0;
    std::size_t wordStart = 0;
    for (std::size_t i = 0; i <= text.size(); ++i) {
        if (text[i] != ' ' && text[i] != '\n' && i != text.size()) continue;
        const bool fits = ImGui::CalcTextSize(text.data() + lineStart, text.data() + i).x <= width;
        if (!fits && wordStart > lineStart) {
            text[wordStart - 1] = '\n';
            lineStart = wordStart;
        }
        wordStart = i + 1;
        if (text[i] == '\n') lineStart = i + 1;
    }
    return text;
}

struct Wrapping {
    std::string& text;
    float width;
};

/// Makes the user's change to the real text too, and wraps that again.
int wrapAgain(ImGuiInputTextCallbackData* field) {
    Wrapping& wrapping = *static_cast<Wrapping*>(field->UserData);
    const std::string_view shown(field->Buf, static_cast<std::size_t>(field->BufTextLen));
    const Replacement change = difference(withSoftBreaks(wrapping.text, wrapping.width), shown);
    wrapping.text = replaced(wrapping.text, {change});

    const std::string wrapped = withSoftBreaks(wrapping.text, wrapping.width);
    std::copy(wrapped.begin(), wrapped.end(), field->Buf);
    field->BufDirty = true;
    return 0;
}

}  // namespace

void editWrapped(std::string& text, ImVec2 size) {
    const ImGuiStyle& style = ImGui::GetStyle();
    Wrapping wrapping{text, size.x - 2 * style.FramePadding.x - style.ScrollbarSize};
    std::string shown = withSoftBreaks(text, wrapping.width);
    ImGui::InputTextMultiline("##text", &shown, size,
                              ImGuiInputTextFlags_CallbackEdit | ImGuiInputTextFlags_NoHorizontalScroll, wrapAgain,
                              &wrapping);
}

}  // namespace mirrorlab
