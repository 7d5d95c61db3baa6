#include "app/editor/gui.hpp"

#include <imgui.h>
#include <map>
#include <utility>

#include "app/window/hud_painter.hpp"

namespace mirrorlab {
namespace {

const auto& keys() {
    static const std::map<std::string, decltype(ImGuiKey_Tab)> named{
        {"Tab", ImGuiKey_Tab},     {"Left", ImGuiKey_LeftArrow}, {"Right", ImGuiKey_RightArrow},
        {"Up", ImGuiKey_UpArrow},  {"Down", ImGuiKey_DownArrow}, {"Home", ImGuiKey_Home},
        {"End", ImGuiKey_End},     {"Delete", ImGuiKey_Delete},  {"Backspace", ImGuiKey_Backspace},
        {"Enter", ImGuiKey_Enter}, {"Ctrl+a", ImGuiKey_A},       {"Ctrl+c", ImGuiKey_C},
        {"Ctrl+v", ImGuiKey_V},    {"Ctrl+x", ImGuiKey_X},       {"Ctrl+y", ImGuiKey_Y},
        {"Ctrl+z", ImGuiKey_Z}};
    return named;
}

void setStyle(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 3;
    style.ItemSpacing = {6, 4};
    style.ScaleAllSizes(scale);
    const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImVec4 color) {
        for (const ImGuiCol part : parts) style.Colors[part] = color;
    };
    paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, {0.07F, 0.08F, 0.12F, 1});
    paint({ImGuiCol_FrameBg}, {0.14F, 0.16F, 0.22F, 1});
    paint({ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, {0.2F, 0.25F, 0.36F, 1});
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, {1, 0.82F, 0.35F, 1});
    paint({ImGuiCol_SliderGrab}, {0.55F, 0.45F, 0.22F, 1});
    paint({ImGuiCol_TextDisabled}, {0.56F, 0.6F, 0.68F, 1});
    paint({ImGuiCol_ModalWindowDimBg}, {0, 0, 0, 0});
}

void paintCommand(const ImDrawList& list, const ImDrawCmd& command, const Viewport& window) {
    const auto whole = [](float value) { return std::max(0, static_cast<int>(value)); };
    const ImVec4 clip = command.ClipRect;
    glScissor(whole(clip.x), window.height - whole(clip.w), whole(clip.z - clip.x), whole(clip.w - clip.y));
    glBegin(GL_TRIANGLES);
    for (const ImDrawIdx index : std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
        const ImDrawVert& vertex = list.VtxBuffer[index];
        glColor4ubv(reinterpret_cast<const GLubyte*>(&vertex.col));
        glTexCoord2f(vertex.uv.x, vertex.uv.y);
        glVertex2f(vertex.pos.x, vertex.pos.y);
    }
    glEnd();
}

}  // namespace

Gui::Gui(float scale) : scale_(scale), context_(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
#if IMGUI_VERSION_NUM < 18700
    for (const auto& [name, key] : keys()) io.KeyMap[key] = key;
#else
    io.ConfigInputTrickleEventQueue = false;
#endif
    setStyle(scale);

    ImFontConfig letters;
    letters.SizePixels = 13 * scale;
    io.Fonts->AddFontDefault(&letters);
    unsigned char* pixels = nullptr;
    int width = 0, height = 0;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    glBindTexture(GL_TEXTURE_2D, font_.name());
    for (const GLenum filter : {GLenum{GL_TEXTURE_MIN_FILTER}, GLenum{GL_TEXTURE_MAG_FILTER}})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

Gui::~Gui() { ImGui::DestroyContext(context_); }

#if IMGUI_VERSION_NUM < 18700

void Gui::movePointer(Vec2 position) {
    ImGui::GetIO().MousePos = {static_cast<float>(position.x), static_cast<float>(position.y)};
}
void Gui::setButton(bool isDown) { ImGui::GetIO().MouseDown[0] = isDown; }
void Gui::turnWheel(int notches) { ImGui::GetIO().MouseWheel += static_cast<float>(notches); }

void Gui::setModifiers(bool ctrl, bool shift) {
    ImGui::GetIO().KeyCtrl = ctrl;
    ImGui::GetIO().KeyShift = shift;
}

void Gui::setKey(const std::string& key, bool isDown) {
    if (keys().contains(key)) ImGui::GetIO().KeysDown[keys().at(key)] = isDown;
}

#else

void Gui::movePointer(Vec2 position) {
    ImGui::GetIO().AddMousePosEvent(static_cast<float>(position.x), static_cast<float>(position.y));
}
void Gui::setButton(bool isDown) { ImGui::GetIO().AddMouseButtonEvent(0, isDown); }
void Gui::turnWheel(int notches) { ImGui::GetIO().AddMouseWheelEvent(0, static_cast<float>(notches)); }

void Gui::setModifiers(bool ctrl, bool shift) {
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift);
}

void Gui::setKey(const std::string& key, bool isDown) {
    if (keys().contains(key)) ImGui::GetIO().AddKeyEvent(keys().at(key), isDown);
}

#endif

void Gui::type(unsigned char character) {
    ImGui::GetIO().AddInputCharacter(character);  // GLUT gives Latin-1
}

void Gui::frame(const Viewport& window, const std::function<void()>& layOut) {
    ImGuiIO& io = ImGui::GetIO();
    const auto now = std::chrono::steady_clock::now();
    io.DeltaTime = std::max(1e-5F, std::chrono::duration<float>(now - std::exchange(lastFrame_, now)).count());
    io.DisplaySize = {static_cast<float>(window.width), static_cast<float>(window.height)};
    ImGui::NewFrame();
    layOut();
    ImGui::Render();
}

void Gui::paint(const Viewport& window) const {
    beginOverlay(window);
    enableOverlayTexture(font_);
    glEnable(GL_SCISSOR_TEST);
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; ++i)
        for (const ImDrawCmd& command : data.CmdLists[i]->CmdBuffer) paintCommand(*data.CmdLists[i], command, window);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_TEXTURE_2D);
}

}  // namespace mirrorlab
