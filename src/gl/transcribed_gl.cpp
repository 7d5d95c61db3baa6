#include "gl/transcribed_gl.hpp"

#include <cmath>
#include <map>

namespace mirrorlab {

#define NAMED(name) \
    { name, #name }

std::string TranscribedGl::textOf(Name name) {
    static const std::map<GLenum, const char*> names{NAMED(GL_STENCIL_TEST),
                                                     NAMED(GL_DEPTH_TEST),
                                                     NAMED(GL_BLEND),
                                                     NAMED(GL_CULL_FACE),
                                                     NAMED(GL_FOG),
                                                     NAMED(GL_FOG_COLOR),
                                                     NAMED(GL_FOG_DENSITY),
                                                     NAMED(GL_SPOT_DIRECTION),
                                                     NAMED(GL_SCISSOR_TEST),
                                                     NAMED(GL_POLYGON_OFFSET_FILL),
                                                     NAMED(GL_DEPTH_CLAMP),
                                                     NAMED(GL_ALWAYS),
                                                     NAMED(GL_EQUAL),
                                                     NAMED(GL_LEQUAL),
                                                     NAMED(GL_KEEP),
                                                     NAMED(GL_ZERO),
                                                     NAMED(GL_REPLACE),
                                                     NAMED(GL_INCR),
                                                     NAMED(GL_DECR),
                                                     NAMED(GL_INVERT),
                                                     NAMED(GL_ONE),
                                                     NAMED(GL_SRC_ALPHA),
                                                     NAMED(GL_ONE_MINUS_SRC_ALPHA),
                                                     NAMED(GL_FRONT),
                                                     NAMED(GL_BACK),
                                                     NAMED(GL_FRONT_AND_BACK),
                                                     NAMED(GL_CW),
                                                     NAMED(GL_CCW),
                                                     NAMED(GL_LINE),
                                                     NAMED(GL_FILL),
                                                     NAMED(GL_LIGHT_MODEL_TWO_SIDE),
                                                     NAMED(GL_PROJECTION),
                                                     NAMED(GL_MODELVIEW),
                                                     NAMED(GL_POSITION)};
    if (name >= GL_LIGHT0 && name <= GL_LIGHT7) return fmt::format("GL_LIGHT{}", name - GL_LIGHT0);
    if (name >= GL_CLIP_PLANE0 && name <= GL_CLIP_PLANE5) return fmt::format("GL_CLIP_PLANE{}", name - GL_CLIP_PLANE0);
    return names.at(name);
}

/// Rounding, and the tiny lift of a clip plane, leave numbers such as -3.9e-06 where the reader should see 0.
std::string TranscribedGl::textOfCoordinate(double number) { return std::abs(number) < 1e-4 ? "0" : textOf(number); }

std::string TranscribedGl::textOf(Buffers buffers) {
    static const std::map<GLbitfield, const char*> names{NAMED(GL_COLOR_BUFFER_BIT), NAMED(GL_DEPTH_BUFFER_BIT),
                                                         NAMED(GL_STENCIL_BUFFER_BIT)};
    std::string text;
    for (const auto& [bit, name] : names)
        if ((buffers & bit) != 0) text += (text.empty() ? "" : " | ") + std::string(name);
    return text;
}

}  // namespace mirrorlab
