#include "app/overlay/gui.hpp"

#include <imgui.h>
#include <imgui_impl_opengl2.h>
#include <stb_truetype.h>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "app/overlay/palette.hpp"
#include "app/platform/input.hpp"
#include "app/platform/platform.hpp"
#include "gl/pipeline.hpp"
#include "gl/textures.hpp"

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
    style.FrameRounding = 3;
    style.GrabRounding = 3;
    style.PopupRounding = 3;
    style.ItemSpacing = {6, 4};
    style.WindowMinSize = {8, 8};
    style.ScaleAllSizes(scale);
    const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImVec4 color) {
        for (const ImGuiCol part : parts) style.Colors[part] = color;
    };
    paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, palette::panel);
    paint({ImGuiCol_FrameBg}, {0.14F, 0.16F, 0.22F, 1});
    paint({ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, {0.2F, 0.25F, 0.36F, 1});
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, palette::accent);
    paint({ImGuiCol_SliderGrab}, {0.55F, 0.45F, 0.22F, 1});
    paint({ImGuiCol_TextDisabled}, palette::dim);
    paint({ImGuiCol_ModalWindowDimBg}, {0, 0, 0, 0});
}

/// The system's font. If it has none that Dear ImGui can read, the built-in one, which has only the letters of Western
/// Europe.
void addFont(int pixelsToTheEm) {
    // Latin, Greek and Cyrillic; the further Latin letters; and punctuation.
    static constexpr std::array<ImWchar, 7> letters{0x20, 0x52F, 0x1E00, 0x1EFF, 0x2010, 0x205E, 0};
    static std::vector<unsigned char> file = systemFont();

    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    stbtt_fontinfo font{};
    const auto em = static_cast<float>(pixelsToTheEm);
    if (file.empty() || stbtt_InitFont(&font, file.data(), 0) == 0) {
        config.SizePixels = em;
        fonts.AddFontDefault(&config);
        return;
    }
    // Dear ImGui sizes a font by the height of its line, which differs much from one font to the next.
    const float lineHeight = stbtt_ScaleForMappingEmToPixels(&font, em) / stbtt_ScaleForPixelHeight(&font, 1);
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    fonts.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), std::round(lineHeight), &config,
                               letters.data());
}

void useSystemsClipboard() {
    static const std::optional<Clipboard> clipboard = clipboardForGui();
    if (!clipboard) return;
    const auto read = [](auto* /*context*/) {
        static std::string text;  // it must outlive the call
        text = clipboard->read();
        return text.c_str();
    };
    const auto write = [](auto* /*context*/, const char* text) { clipboard->write(text); };
#if IMGUI_VERSION_NUM < 19110
    ImGui::GetIO().GetClipboardTextFn = read;
    ImGui::GetIO().SetClipboardTextFn = write;
#else
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write;
#endif
}

}  // namespace

FontSizes fontSizesFor(const Viewport& window, TextSize setting, double desktopScale) {
    const auto scaled = [&](int pixels) { return static_cast<int>(pixels * desktopScale); };
    constexpr std::array emsInTheHeight{50, 41, 32, 25};
    const int height = std::min(window.height, window.width * 2 / 3);
    const int text = std::clamp(height / emsInTheHeight[static_cast<std::size_t>(setting)], scaled(13), scaled(64));
    // The editor's panel is 25 ems of the fine font wide, and must leave most of the window to the picture.
    const int fine = std::max(scaled(11), std::min(text * 4 / 5, window.width / 64));
    return {text, fine};
}

Gui::Gui(FontSizes sizes) : sizes_(sizes), context_(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
#if IMGUI_VERSION_NUM < 18700
    for (const auto& [name, key] : keys()) io.KeyMap[key] = key;
#else
    io.ConfigInputTrickleEventQueue = false;
#endif
    useSystemsClipboard();
    setStyle(static_cast<float>(sizes.fine) / 13);
    addFont(sizes.fine);
    addFont(sizes.text);
    ImGui_ImplOpenGL2_Init();
}

Gui::~Gui() {
    ImGui::SetCurrentContext(context_);
    ImGui_ImplOpenGL2_Shutdown();
    ImGui::DestroyContext(context_);
}

void Gui::pushTextFont() { ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[1]); }

void Gui::image(GLuint texture, const Viewport& size) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    // An ImTextureID is a pointer in some versions and a number in others.
    const auto id = (ImTextureID)std::uintptr_t{texture};  // NOLINT(performance-no-int-to-ptr)
    ImGui::Image(id, {static_cast<float>(size.width), static_cast<float>(size.height)}, {0, 1}, {1, 0});
}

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
#if IMGUI_VERSION_NUM < 18900
    ImGui::GetIO().AddKeyEvent(ImGuiKey_ModCtrl, ctrl);
    ImGui::GetIO().AddKeyEvent(ImGuiKey_ModShift, shift);
#else
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift);
#endif
}

void Gui::setKey(const std::string& key, bool isDown) {
    if (keys().contains(key)) ImGui::GetIO().AddKeyEvent(keys().at(key), isDown);
}

#endif

void Gui::type(const std::string& text) { ImGui::GetIO().AddInputCharactersUTF8(text.c_str()); }

void Gui::frame(const Viewport& window, const std::function<void()>& layOut) {
    ImGuiIO& io = ImGui::GetIO();
    const auto now = std::chrono::steady_clock::now();
    io.DeltaTime = std::max(1e-5F, std::chrono::duration<float>(now - lastFrame_).count());
    lastFrame_ = now;
    io.DisplaySize = {static_cast<float>(window.width), static_cast<float>(window.height)};
    ImGui_ImplOpenGL2_NewFrame();
    ImGui::NewFrame();
#if IMGUI_VERSION_NUM < 19290
    layOut();
#else
    // The editor itself decides when a typed number counts, so it must hear of every key, as in older versions.
    ImGui::PushItemFlag(ImGuiItemFlags_LiveEditOnInput, true);
    layOut();
    ImGui::PopItemFlag();
#endif
    ImGui::Render();
}

void Gui::paint() {
    // The back end sets most of the state that it needs, but not these.
    applyOverlayState();
    loadTextureMatrix({});
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace mirrorlab
