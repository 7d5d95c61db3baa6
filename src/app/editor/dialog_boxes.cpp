#include "app/editor/dialog_boxes.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/options.hpp"
#include "io/disk.hpp"
#include "io/file_source.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

void beginBox(const char* title) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::Begin(title, nullptr,
                 ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoMove);
}

}  // namespace

void showQuestion(PanelContext& context, const Question& question) {
    beginBox("mirrorlab");
    ImGui::PushTextWrapPos(0.9F * ImGui::GetIO().DisplaySize.x);
    ImGui::TextUnformatted(question.text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::Spacing();
    for (std::size_t i = 0; i < question.answers.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        ImGui::PushStyleColor(ImGuiCol_Button,
                              ImGui::GetStyleColorVec4(i == question.chosen ? ImGuiCol_SliderGrab : ImGuiCol_Button));
        if (ImGui::Button(question.answers[i].label.c_str())) context.later([i](Workbench& bench) { bench.answer(i); });
        ImGui::PopStyleColor();
    }
    ImGui::End();
}

void FileChooser::goTo(const fs::path& folder, const FileChoice& choice) {
    folder_ = (folder / "").lexically_normal();
    entries_ = choice.entriesOf(folder_);
    complaint_.clear();
    wantsFocus_ = true;
}

void FileChooser::take(PanelContext& context, const FileChoice& choice, const fs::path& path) {
    if (choice.opensAsFolder(path)) {
        typed_ = toText(choice.suggestion.filename());
        goTo(path, choice);
    } else if (choice.kind == FileChoice::Kind::NewScene || Disk().isFile(path)) {
        context.later([path](Workbench& bench) { bench.chooseFile(path); });
    } else {
        complaint_ = "There is no " + inQuotes(toText(path.filename()));
        wantsFocus_ = true;
    }
}

void FileChooser::showEntries(PanelContext& context, const FileChoice& choice) {
    std::optional<fs::path> clicked;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step())
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const fs::path& entry = entries_[static_cast<std::size_t>(row)];
            ImGui::PushID(row);
            const std::string name =
                entry.has_filename() ? toText(entry.filename()) : toText(entry.parent_path().filename()) + '/';
            if (plainSelectable(name, false)) clicked = entry;
            ImGui::PopID();
        }
    // The second half of a double click would take whatever has come to lie under the pointer.
    if (clicked) {
        if (!isDoubleClick_) take(context, choice, *clicked);
        isDoubleClick_ = false;
    }
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        isDoubleClick_ = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
}

void FileChooser::show(PanelContext& context, const FileChoice& choice, const fs::path& start) {
    beginBox(std::string(choice.title()).c_str());
    if (ImGui::IsWindowAppearing()) {
        typed_ = toText(choice.suggestion.filename());
        if (!choice.suggestion.empty()) folder_ = choice.suggestion.parent_path();
        goTo(fs::path(folder_.empty() ? start : folder_), choice);
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::min(40 * ImGui::GetFontSize(), 0.9F * screen.x);
    if (ImGui::Button("Up")) goTo(folder_ / "..", choice);
    ImGui::SameLine();
    if (ImGui::Button("Where it started")) goTo(start, choice);
    if (choice.kind != FileChoice::Kind::NewScene) {
        ImGui::SameLine();
        if (ImGui::Button("Shipped files")) goTo(shippedFolder(), choice);
    }
    ImGui::PushTextWrapPos(width);
    ImGui::TextDisabled("%s", printable(toText(folder_), 400).c_str());
    ImGui::PopTextWrapPos();
    ImGui::BeginChild("entries", {width, std::min(20 * ImGui::GetFontSize(), 0.5F * screen.y)});
    showEntries(context, choice);
    ImGui::EndChild();

    ImGui::SetNextItemWidth(width);
    if (wantsFocus_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        ImGui::SetKeyboardFocusHere();
        wantsFocus_ = false;
    }
    bool isDone = ImGui::InputTextWithHint("##name", "Type a name, or a whole path", &typed_,
                                           ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    isDone |= ImGui::Button(choice.kind == FileChoice::Kind::NewScene ? "Save" : "Open");
    if (isDone) {
        std::erase(typed_, '"');  // which Explorer puts round a path that it copies
        take(context, choice, folder_ / toPath(typed_));
    }
    ImGui::SameLine();
    if (ImGui::Button("Cancel")) context.later([](Workbench& bench) { bench.dialog = NoDialog{}; });
    ImGui::SameLine();
    ImGui::TextUnformatted(complaint_.c_str());
    ImGui::End();
}

}  // namespace mirrorlab
