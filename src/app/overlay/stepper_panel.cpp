#include "app/overlay/stepper_panel.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "app/overlay/hud_cards.hpp"
#include "app/overlay/palette.hpp"
#include "app/overlay/side_panel.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// A triangle in the square of one letter. It points down if the fold is open, and else to the right.
void drawFoldArrow(ImVec2 corner, bool isOpen) {
    const float em = ImGui::GetFontSize();
    const auto at = [&](float x, float y) { return ImVec2{corner.x + x * em, corner.y + y * em}; };
    const ImColor color(palette::accent);
    if (isOpen)
        ImGui::GetWindowDrawList()->AddTriangleFilled(at(0.05F, 0.3F), at(0.65F, 0.3F), at(0.35F, 0.8F), color);
    else
        ImGui::GetWindowDrawList()->AddTriangleFilled(at(0.15F, 0.22F), at(0.65F, 0.52F), at(0.15F, 0.82F), color);
}

void showCallsOfStep(const Listing& calls, bool& showsAll) {
    ImGui::TextColored(palette::quiet, "%s", showsAll ? "All of its GL calls" : "The GL calls that changed");
    const char* other = showsAll ? "Shift+F4: fewer" : "Shift+F4: all";
    const float buttonWidth = ImGui::CalcTextSize(other).x + 2 * ImGui::GetStyle().FramePadding.x;
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    ImGui::SameLine(right - buttonWidth);
    if (ImGui::SmallButton(other)) showsAll = !showsAll;
    showListing(calls, ImGui::GetContentRegionAvail().x);
}

}  // namespace

int StepperPanel::width(const Workbench& bench, int fontSize) { return bench.showsToolPanel() ? 29 * fontSize : 0; }

void StepperPanel::show(const StepperText& text, Workbench& bench) {
    if (!bench.showsToolPanel()) {
        *this = {};
        return;
    }
    const ImGuiWindowFlags whileAsked = beginSidePanel("stepper", bench);
    const float height = ImGui::GetIO().DisplaySize.y;

    // The list comes first and has a fixed height, so that it stays under the pointer whatever a step has to say.
    const float rowHeight = ImGui::GetTextLineHeightWithSpacing();
    const float rows = std::max(1.F, std::round(0.3F * height / rowHeight));
    ImGui::BeginChild("steps", {0, rows * rowHeight}, 0, whileAsked);
    if (text.list) showList(text.list, *bench.toolIf<Stepper>());
    ImGui::EndChild();
    ImGui::Separator();

    const float keysHeight = ImGui::CalcTextSize(text.keys.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    ImGui::BeginChild("step", {0, -keysHeight - 2 * ImGui::GetStyle().ItemSpacing.y}, 0, whileAsked);
    ImGui::Spacing();
    showContents(text.step, ImGui::GetContentRegionAvail().x);
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::Spacing();
    showCallsOfStep(text.calls, bench.showsAllCalls);
    ImGui::EndChild();
    ImGui::Separator();

    showContents({{{Tone::Quiet, text.keys}}}, ImGui::GetContentRegionAvail().x);
    ImGui::End();
}

void StepperPanel::showList(const std::shared_ptr<const StepList>& list, Stepper& stepper) {
    const std::size_t step = stepper.stepsDone - 1;
    if (scrollIsDue_) scrollTo(step);  // only now, a frame after the unfolding, does Dear ImGui know the list's height
    scrollIsDue_ = false;
    if (list != list_) {
        if (!list_ || list_->size() != list->size()) followed_.reset();  // the folds are in other places now
        list_ = list;
        shown_ = rowsShown(*list_, open_);
    }
    if (followed_ != step) openFoldsAround(step);

    // The clipper lays out only the rows that are in sight, however many there are.
    std::optional<std::size_t> clicked;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(shown_.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step())
        for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
            const std::size_t place = shown_[static_cast<std::size_t>(line)];
            if (showRow(place, step)) clicked = place;
        }
    if (!clicked) return;

    const StepRow& row = (*list_)[*clicked];
    if (row.isFold()) {
        const bool wasOpen = open_.erase(*clicked) > 0;
        if (!wasOpen) open_.insert(*clicked);
        shown_ = rowsShown(*list_, open_);
    } else {
        stepper.stepsDone = row.firstStep + 1;
        followed_ = row.firstStep;  // it is in sight, so the list stays as it is
    }
}

void StepperPanel::openFoldsAround(std::size_t step) {
    open_ = foldsAround(*list_, step);
    shown_ = rowsShown(*list_, open_);
    followed_ = step;
    scrollIsDue_ = true;
}

void StepperPanel::scrollTo(std::size_t step) const {
    const auto isItsRow = [&](std::size_t place) { return !(*list_)[place].isFold() && (*list_)[place].holds(step); };
    const auto line = std::find_if(shown_.begin(), shown_.end(), isItsRow) - shown_.begin();
    const float rowHeight = ImGui::GetTextLineHeightWithSpacing();
    const float linesAbove = std::floor(ImGui::GetWindowHeight() / rowHeight / 2);
    ImGui::SetScrollY(std::max(0.F, static_cast<float>(line) - linesAbove) * rowHeight);
}

bool StepperPanel::showRow(std::size_t place, std::size_t step) const {
    constexpr std::size_t deepestIndent = 8;  // so that a deep row still has room for its words
    const StepRow& row = (*list_)[place];
    const bool isOpen = open_.contains(place);
    const float em = ImGui::GetFontSize();
    const ImVec2 corner = ImGui::GetCursorScreenPos();

    // The words are drawn over an empty row, because Dear ImGui would read a "##" in an object's name as a command.
    ImGui::PushID(static_cast<int>(place));
    ImGui::PushStyleColor(ImGuiCol_HeaderHovered, ImGui::GetStyleColorVec4(ImGuiCol_Header));  // dim words show on it
    const bool isClicked = ImGui::Selectable("##row", row.holds(step) && !isOpen);
    ImGui::PopStyleColor();
    ImGui::PopID();

    const auto write = [&](float x, const ImVec4& color, const std::string& words) {
        ImGui::GetWindowDrawList()->AddText({std::round(x), corner.y}, ImColor(color), words.c_str());
    };
    const auto widthOfWords = [](const std::string& words) { return ImGui::CalcTextSize(words.c_str()).x; };
    const float numbersEnd = corner.x + widthOfWords(withCommas(list_->back().firstStep + 1));
    const float left = numbersEnd + 0.6F * em * static_cast<float>(1 + std::min(row.depth, deepestIndent));
    if (row.isFold()) {
        drawFoldArrow({left, corner.y}, isOpen);
        write(left + em, palette::accent, row.text);
        write(left + 1.5F * em + widthOfWords(row.text), palette::dim, countOf(row.stepCount, "line"));
    } else {
        const std::string number = withCommas(row.firstStep + 1);
        write(numbersEnd - widthOfWords(number), palette::dim, number);
        write(left, row.firstStep <= step ? palette::text : palette::dim, row.text);
    }
    return isClicked;
}

}  // namespace mirrorlab
