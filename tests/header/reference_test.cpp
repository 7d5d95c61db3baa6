// mirrors.hpp against the ray tracer, and GL's state after it against that after a plain call.
#include "io/image/image_file.hpp"
#include "tests/header/student_game.hpp"

namespace mirrorlab {
namespace {

using State = std::map<std::string, std::array<GLfloat, 16>>;

/// All of OpenGL 1.1's state: whatever a query of any number answers.
State wholeState() {
    State state;
    const auto ask = [&](const std::string& name, const std::function<void(GLfloat*)>& query) {
        std::array<GLfloat, 1024> values{};
        query(values.data());
        if (glGetError() == GL_NO_ERROR) std::copy_n(values.begin(), 16, state[name].begin());
    };
    for (const auto& [first, last] : {std::pair(0xB00U, 0xDFFU), {0x2A00U, 0x4007U}, {0x8037U, 0x8091U}})
        for (GLenum name = first; name <= last; ++name)
            ask(concat("state ", name), [&](GLfloat* values) { glGetFloatv(name, values); });
    for (GLenum name = GL_AMBIENT; name <= GL_SHININESS; ++name) {
        for (GLenum light = GL_LIGHT0; light <= GL_LIGHT7; ++light)
            ask(concat("light ", light, ' ', name), [&](GLfloat* values) { glGetLightfv(light, name, values); });
        for (GLenum face = GL_FRONT; face <= GL_BACK; ++face)
            ask(concat("material ", face, ' ', name), [&](GLfloat* values) { glGetMaterialfv(face, name, values); });
    }
    ask("texture mode", [](GLfloat* values) { glGetTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, values); });
    for (GLenum plane = GL_CLIP_PLANE0; plane <= GL_CLIP_PLANE5; ++plane)
        ask(concat("plane ", plane), [&](GLfloat* values) {
            std::array<GLdouble, 4> equation{};
            glGetClipPlane(plane, equation.data());
            std::transform(equation.begin(), equation.end(), values, [](double v) { return static_cast<float>(v); });
        });
    for (GLuint name = 1; name < 300; ++name) state["textures"][0] += glIsTexture(name) != 0 ? 1.F : 0.F;
    return state;
}

class HeaderReference : public PictureTest, public testing::WithParamInterface<const char*> {};

TEST_P(HeaderReference, MatchesTheRayTracerAndLeavesWhatAPlainCallWould) {
    const fs::path file = inSource("tests/reference") / GetParam();
    const LoadedScene loaded = load(fs::path(file).concat(".toml"));
    const Image truth = readImage(fs::path(file).concat(".png"));
    canvas.emplace(driver, Canvas::Target::Memory, 640, 480, false);
    for (const Habits habits : {Habits::Tidy, Habits::Untidy}) {
        mirrors::detail::memory() = {};
        const StudentGame game(loaded, habits);
        game.beginFrame();
        game.drawWorld(false);
        game.options.transparent();
        const State plain = wholeState();
        ASSERT_GT(plain.size(), 300U);

        game.beginFrame();
        EXPECT_EQ(mirrors::draw([&] { game.drawWorld(); }, game.options).problem, "");
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        for (const auto& [name, values] : wholeState()) EXPECT_EQ(values, plain.at(name)) << name;
        EXPECT_LE(percentWrong(canvas->readColor(), truth), 0.1) << (habits == Habits::Tidy ? "tidy" : "untidy");
    }
}

INSTANTIATE_TEST_SUITE_P(Scenes, HeaderReference,
                         testing::Values("corner", "corridor", "crossing", "floor", "from-below", "glass", "hierarchy",
                                         "on-a-tilted-box", "outlines", "reflections-off", "scaled-hierarchy", "sunken",
                                         "tabletop", "uneven-panes", "wall"),
                         [](const auto& test) {
                             std::string name = test.param;
                             std::replace(name.begin(), name.end(), '-', '_');
                             return name;
                         });

}  // namespace
}  // namespace mirrorlab
