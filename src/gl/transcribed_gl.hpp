#pragma once

#include <string>
#include <vector>

#include <fmt/ranges.h>

#include "gl/gl.hpp"
#include "mirrorlab/matrix.hpp"
#include "text/text.hpp"

namespace mirrorlab {

/// The GL calls that make up the technique. Each is made, and while `transcript` is set, also written down there.
/// So the stepper's text cannot differ from what was done.
class TranscribedGl {
public:
    std::vector<std::string>* transcript = nullptr;

#define CALL(function, ...) call(#function, ::function, __VA_ARGS__)
    void glEnable(GLenum capability) { CALL(glEnable, Name{capability}); }
    void glDisable(GLenum capability) { CALL(glDisable, Name{capability}); }
    void glStencilFunc(GLenum test, GLint reference, GLuint mask) {
        CALL(glStencilFunc, Name{test}, reference, Bits{{mask}});
    }
    void glStencilOp(GLenum fails, GLenum failsDepth, GLenum passes) {
        CALL(glStencilOp, Name{fails}, Name{failsDepth}, Name{passes});
    }
    void glStencilMask(GLuint mask) { CALL(glStencilMask, Bits{{mask}}); }
    void glDepthFunc(GLenum test) { CALL(glDepthFunc, Name{test}); }
    void glDepthMask(GLboolean on) { CALL(glDepthMask, on); }
    void glDepthRange(GLdouble nearest, GLdouble farthest) { CALL(glDepthRange, nearest, farthest); }
    void glPolygonOffset(GLfloat factor, GLfloat units) { CALL(glPolygonOffset, factor, units); }
    void glColorMask(GLboolean r, GLboolean g, GLboolean b, GLboolean a) { CALL(glColorMask, r, g, b, a); }
    void glBlendFunc(GLenum source, GLenum target) { CALL(glBlendFunc, Name{source}, Name{target}); }
    void glCullFace(GLenum face) { CALL(glCullFace, Name{face}); }
    void glFrontFace(GLenum winding) { CALL(glFrontFace, Name{winding}); }
    void glLightModeli(GLenum name, GLint value) { CALL(glLightModeli, Name{name}, value); }
    void glPolygonMode(GLenum face, GLenum mode) { CALL(glPolygonMode, Name{face}, Name{mode}); }
    void glScissor(GLint x, GLint y, GLsizei width, GLsizei height) { CALL(glScissor, x, y, width, height); }
    void glClearColor(GLfloat r, GLfloat g, GLfloat b, GLfloat a) { CALL(glClearColor, r, g, b, a); }
    void glClearStencil(GLint value) { CALL(glClearStencil, value); }
    void glFogf(GLenum name, GLfloat value) { CALL(glFogf, Name{name}, value); }
    void glFogfv(GLenum name, const Rgba& v) { CALL(glFogfv, Name{name}, Array<GLfloat>{v.data()}); }
    void glMatrixMode(GLenum mode) { CALL(glMatrixMode, Name{mode}); }
    void glScalef(GLfloat x, GLfloat y, GLfloat z) { CALL(glScalef, x, y, z); }
    void glColor4f(GLfloat r, GLfloat g, GLfloat b, GLfloat a) { CALL(glColor4f, r, g, b, a); }
    void glClear(GLbitfield buffers) { CALL(glClear, Buffers{{buffers}}); }
    void glLoadMatrixd(const Matrix& m, const char* name) {
        CALL(glLoadMatrixd, Array<GLdouble>{m.elements.data(), name});
    }
    void glMultMatrixd(const Matrix& m, const char* name) {
        CALL(glMultMatrixd, Array<GLdouble>{m.elements.data(), name});
    }
    void glLightfv(GLenum light, GLenum name, const Rgba& v) {
        CALL(glLightfv, Name{light}, Name{name}, Array<GLfloat>{v.data()});
    }
    void glClipPlane(GLenum plane, const std::array<GLdouble, 4>& v) {
        CALL(glClipPlane, Name{plane}, Array<GLdouble>{v.data()});
    }
#undef CALL

    void setEnabled(GLenum capability, bool enabled) {
        if (enabled)
            glEnable(capability);
        else
            glDisable(capability);
    }

private:
    // To GL, a name such as GL_KEEP is only a number. These wrappers pass for that number, and say how to write it.
    struct Name {
        GLenum value;
        operator GLenum() const { return value; }
    };
    struct Bits : Name {};
    struct Buffers : Name {};
    template <class Number>
    struct Array {
        const Number* values;
        const char* name = nullptr;  // without one, it is written as its four numbers
        operator const Number*() const { return values; }
    };

    static std::string textOf(Name name);
    static std::string textOf(Buffers buffers);
    static std::string textOf(Bits bits) { return fmt::format("0x{:X}", bits.value); }
    static std::string textOf(GLint number) { return fmt::format("{}", number); }
    static std::string textOf(double number) { return fmt::format("{:.5g}", number + 0.0); }
    static std::string textOfCoordinate(double number);
    template <class Number>
    static std::string textOf(Array<Number> array) {
        if (array.name != nullptr) return array.name;
        const Number* v = array.values;
        return fmt::format("{{{}, {}, {}, {}}}", textOfCoordinate(v[0]), textOfCoordinate(v[1]), textOfCoordinate(v[2]),
                           textOfCoordinate(v[3]));
    }

    template <class Function, class... Arguments>
    void call(const char* name, Function function, Arguments... arguments) {
        function(arguments...);
        if (transcript == nullptr) return;
        const std::array texts{textOf(arguments)...};
        transcript->push_back(fmt::format("{}({})", name, fmt::join(texts, ", ")));
    }
};

}  // namespace mirrorlab
