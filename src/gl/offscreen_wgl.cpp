#include <windows.h>

#include <stdexcept>

#include "gl/offscreen_context.hpp"

namespace mirrorlab {

std::shared_ptr<void> openOffscreenContext() {
    // A context needs a window, but that need never be shown.
    HWND window = CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
    HDC device = GetDC(window);
    PIXELFORMATDESCRIPTOR format{};
    format.nSize = sizeof format;
    format.nVersion = 1;
    format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER;
    format.cColorBits = 24;
    SetPixelFormat(device, ChoosePixelFormat(device, &format), &format);

    std::shared_ptr<void> context(wglCreateContext(device), [window, device](void* current) {
        wglDeleteContext(static_cast<HGLRC>(current));
        ReleaseDC(window, device);
        DestroyWindow(window);
    });
    if (!context || wglMakeCurrent(device, static_cast<HGLRC>(context.get())) == FALSE)
        throw std::runtime_error(
            "Windows offers no OpenGL context; install your graphics card's driver from its maker");
    return context;
}

}  // namespace mirrorlab
