#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <cstddef>
#include <stdexcept>
#include <vector>

#include "gl/offscreen_context.hpp"

namespace mirrorlab {
namespace {

/// The displays that need no window system. EGL_DEFAULT_DISPLAY is not one of them.
std::vector<EGLDisplay> headlessDisplays() {
    std::vector<EGLDisplay> displays;
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT")))
        query(static_cast<EGLint>(devices.size()), devices.data(), &count);
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i)
        displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return displays;
}

}  // namespace

std::shared_ptr<void> openOffscreenContext() {
    // Without the pbuffer bit, EGL looks for a window's configuration and finds none.
    constexpr std::array<EGLint, 5> wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                           EGL_NONE};
    for (EGLDisplay display : headlessDisplays()) {
        EGLConfig config = nullptr;
        EGLint found = 0;
        if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) continue;
        if (eglChooseConfig(display, wanted.data(), &config, 1, &found) == EGL_FALSE || found == 0) continue;
        EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, nullptr);
        if (context == EGL_NO_CONTEXT || eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE)
            continue;
        return {context, [display](EGLContext current) {
                    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
                    eglDestroyContext(display, current);
                }};
    }
    throw std::runtime_error(
        "EGL offers no OpenGL context; on Debian or Ubuntu: sudo apt-get install libegl-mesa0 libgl1-mesa-dri");
}

}  // namespace mirrorlab
