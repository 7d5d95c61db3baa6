#include "app/overlay/hud_cards.hpp"

#include <imgui.h>

#include <algorithm>

#include "app/overlay/gui.hpp"
#include "app/overlay/palette.hpp"

namespace mirrorlab {
namespace {

float margin() { return 0.6F * ImGui::GetFontSize(); }

/// The room that a card takes beside its text.
float cardPadding() { return 1.4F * ImGui::GetFontSize(); }

/// A card sizes itself to what it holds. `pivot` tells which point of it goes to `place`: {0, 0} is its top left.
void beginCard(const char* name, ImVec2 place, ImVec2 pivot, float opacity = 1) {
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, opacity);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.4F * ImGui::GetFontSize());
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {cardPadding() / 2, cardPadding() / 3});
    ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
    ImGui::SetNextWindowBgAlpha(0.82F);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

/// Returns where the card below it may start.
float endCard() {
    const float next = ImGui::GetWindowPos().y + ImGui::GetWindowHeight() + margin() / 2;
    ImGui::End();
    ImGui::PopStyleVar(3);
    return next;
}

void showWrapped(const std::string& text, const ImVec4& color, float width) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

ImVec4 colorOf(Tone tone) {
    switch (tone) {
        case Tone::Heading: return palette::accent;
        case Tone::Quiet: return palette::quiet;
        case Tone::Alarm: return palette::alarm;
        case Tone::Code: return palette::code;
        default: return palette::text;
    }
}

void showLegend(const std::vector<LegendEntry>& legend, float width) {
    const float side = ImGui::GetFontSize();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    float used = 0;
    for (const LegendEntry& entry : legend) {
        const float needed = side + 3 * gap + ImGui::CalcTextSize(entry.meaning.c_str()).x;
        if (used + needed > width) used = 0;
        if (used > 0) ImGui::SameLine(0, 2 * gap);
        used += needed;

        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 opposite{corner.x + side, corner.y + side};
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(corner, opposite, ImColor(entry.color.r, entry.color.g, entry.color.b));
        list.AddRect(corner, opposite, ImColor(palette::dim));
        ImGui::Dummy({side, side});
        ImGui::SameLine();
        ImGui::TextUnformatted(entry.meaning.c_str());
    }
}

/// Returns where the card below it may start.
float showCard(const char* name, const Card& card, ImVec2 topLeft, float width) {
    if (card.paragraphs.empty()) return topLeft.y;
    beginCard(name, topLeft, {0, 0}, card.opacity);
    showContents(card, std::max(1.F, width - cardPadding()));
    return endCard();
}

float widthOf(const Listing& code) {
    float widest = 0;
    for (const CodeLine& line : code) widest = std::max(widest, ImGui::CalcTextSize(line.text.c_str()).x);
    return code.empty() ? 0 : widest + cardPadding() + 1;
}

/// If there is no room for all of its lines, only the new ones.
Listing fittedTo(float height, Listing code) {
    const float needed = static_cast<float>(code.size()) * ImGui::GetTextLineHeight() + cardPadding();
    if (needed > height) std::erase_if(code, [](const CodeLine& line) { return !line.isNew; });
    return code;
}

/// Returns where the card below it may start.
float showCode(const Listing& code, ImVec2 topRight, float width) {
    if (code.empty()) return topRight.y;
    beginCard("code", topRight, {1, 0});
    showListing(code, std::max(1.F, width - cardPadding()));
    return endCard();
}

void showStencilView(const Card& caption, const Canvas& picture, ImVec2 bottomRight) {
    beginCard("stencil view", bottomRight, {1, 1});
    Gui::image(picture.colorTexture(), picture.viewport());
    showContents(caption, static_cast<float>(picture.viewport().width));
    endCard();
}

}  // namespace

void showContents(const Card& card, float width) {
    for (const Paragraph& paragraph : card.paragraphs) {
        const bool isFinePrint = paragraph.tone == Tone::Quiet;
        if (!isFinePrint) Gui::pushTextFont();
        showWrapped(paragraph.text, colorOf(paragraph.tone), width);
        if (!isFinePrint) ImGui::PopFont();
    }
    showLegend(card.legend, width);
}

void showListing(const Listing& code, float width) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const CodeLine& line : code) showWrapped(line.text, line.isNew ? palette::code : palette::dim, width);
    ImGui::PopStyleVar();
}

void showHud(const Hud& hud, const Canvas* stencilView, float pictureWidth) {
    const float em = ImGui::GetFontSize();
    const float bottom = ImGui::GetIO().DisplaySize.y - margin();
    const float left = margin();
    const float right = pictureWidth - margin();

    // The code stands beside the text if there is room for both, or else under it.
    const float lowestForCode = 0.62F * bottom;
    const Listing code = fittedTo(lowestForCode - margin(), hud.code);
    const float roomBesideCode = right - left - widthOf(code) - margin();
    const bool codeIsBeside = roomBesideCode >= 20 * em;
    const float textWidth = std::min(34 * em, codeIsBeside ? roomBesideCode : right - left);

    float top = showCard("tool", hud.tool, {left, margin()}, textWidth);
    top = showCard("status", hud.status, {left, top}, textWidth);
    top = showCard("message", hud.message, {left, top}, textWidth);
    if (codeIsBeside)
        showCode(code, {right, margin()}, right - left);
    else
        showCode(fittedTo(lowestForCode - top, code), {right, top}, right - left);

    if (!hud.game.paragraphs.empty()) {
        beginCard("game", {left, bottom}, {0, 1});
        showContents(hud.game, std::max(1.F, right - left - cardPadding()));
        endCard();
    }
    if (stencilView != nullptr) showStencilView(hud.stencilView, *stencilView, {right, bottom});
}

void showNotice(const std::string& text) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    beginCard("notice", {window.x / 2, window.y / 2}, {0.5F, 0.5F});
    showContents({{{Tone::Heading, text}}}, 0.8F * window.x);
    endCard();
}

}  // namespace mirrorlab
