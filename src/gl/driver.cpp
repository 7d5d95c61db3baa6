#include "gl/driver.hpp"

#include <stdexcept>

#include "gl/gl.hpp"

namespace mirrorlab {

Driver Driver::current(std::function<void(const std::string&)> warn) {
    // Under EGL, GLEW loads every GL function and only then misses the X display.
    const GLenum status = glewInit();
    if ((status != GLEW_OK && status != GLEW_ERROR_NO_GLX_DISPLAY) || GLEW_VERSION_1_5 == GL_FALSE)
        throw std::runtime_error(
            "the graphics driver offers less than OpenGL 1.5; install your graphics card's driver, or Mesa");

    Driver driver;
    driver.name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    driver.framebuffers = GLEW_VERSION_3_0 != GL_FALSE || GLEW_ARB_framebuffer_object != GL_FALSE;
    driver.shaders = GLEW_VERSION_2_1 != GL_FALSE;
    driver.anisotropy = GLEW_EXT_texture_filter_anisotropic != GL_FALSE;
    driver.isLlvmpipe = driver.name.starts_with("llvmpipe");
    driver.combiners = getInteger(GL_MAX_TEXTURE_UNITS) >= 4;
    driver.maxTextureSize = getInteger(GL_MAX_TEXTURE_SIZE);
    if (driver.shaders) driver.varyings = static_cast<std::size_t>(getInteger(GL_MAX_VARYING_FLOATS)) / 4;
    driver.warn = std::move(warn);
    return driver;
}

bool Driver::offers(bool has, const std::string& feature) {
    if (!has && missed.insert(feature).second) warn("this graphics driver lacks " + feature + "; drawing without it");
    return has;
}

void Driver::giveUpShaders(const std::string& log) {
    shaders = false;
    hasRefusedShader = true;
    warn("this graphics driver refuses a shader; drawing without Phong shading, blur and ripple. Its log says:\n" +
         log);
}

}  // namespace mirrorlab
