// mirrorlab_symptoms FOLDER: draws the manual's pictures of mistakes that mirrorlab itself does not make. FOLDER is
// docs/pictures.
#include <exception>
#include <iostream>

#include "gl/canvas.hpp"
#include "gl/offscreen_context.hpp"
#include "gl/renderer.hpp"
#include "io/image/image_file.hpp"
#include "io/scene/scene_file.hpp"
#include "mirrors.hpp"
#include "scene/camera.hpp"
#include "scene/shapes.hpp"

namespace mirrorlab {
namespace {

void drawShape(const Mesh& mesh, const Matrix& toWorld, Color color) {
    glPushMatrix();
    glMultMatrixd(toWorld.elements.data());
    glColor3f(color.r, color.g, color.b);
    glBegin(GL_TRIANGLES);
    for (const Index index :
         mesh.levels.empty() ? std::span(mesh.indices) : mesh.indicesIn(mesh.levels.front().range)) {
        glNormal3fv(mesh.vertices[index].normal.data());
        glVertex3fv(mesh.vertices[index].position.data());
    }
    glEnd();
    glPopMatrix();
}

void placeCamera() { glLoadMatrixd(lookAt({1.5, 3.4, 6}, {0, -0.1, 0}).worldToView.elements.data()); }

void drawShadow() {
    glPushAttrib(GL_ENABLE_BIT);
    glDisable(GL_LIGHTING);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_SRC_COLOR);
    drawShape(unitRectangle(), scaling({1.8, 1, 1.4}) * translation({-0.8, 0.01, 0.2}), white * 0.7F);
    glPopAttrib();
}

void drawWorld(std::string_view mistake) {
    glLightfv(GL_LIGHT0, GL_POSITION, Rgba{-0.4F, 1, 0.7F, 0}.data());

    const mirrors::Point eye = mirrors::eye();
    const double sky = mistake == "sky" ? 2 : 100;
    glPushAttrib(GL_ENABLE_BIT);
    for (const GLenum off : std::array<GLenum, 3>{GL_LIGHTING, GL_DEPTH_TEST, GL_CULL_FACE}) glDisable(off);
    drawShape(unitBox(), scaling({sky, sky, sky}) * translation({eye.x, eye.y, eye.z}), {0.2F, 0.35F, 0.6F});
    glPopAttrib();

    drawShape(unitRectangle(), scaling({4.4, 1, 3.2}), white * 0.9F);
    mirrors::rectangle(4.4, 3.2, 0.7);
    drawShape(unitBox(), rotationXYZ({25, 35, 10}) * translation({-1, 0.8, -0.3}), {0.95F, 0.3F, 0.2F});
    drawShape(unitSphere(), translation({1.2, 0.55, 0.9}), {1, 0.8F, 0.2F});
    if (mistake == "hole") drawShadow();
}

/// For docs/your-game.md.
void drawSymptoms(const fs::path& folder) {
    const auto context = openOffscreenContext();
    Driver driver = Driver::current([](const std::string& warning) { std::cerr << warning << '\n'; });
    const Canvas canvas(driver, Canvas::Target::Memory, 240, 160, false);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, rgba(white * 0.35F).data());
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixd(perspective(Degrees{34}, 1.5, 0.1, 200).elements.data());
    glMatrixMode(GL_MODELVIEW);
    for (const GLenum on :
         std::array<GLenum, 6>{GL_DEPTH_TEST, GL_LIGHTING, GL_LIGHT0, GL_COLOR_MATERIAL, GL_NORMALIZE, GL_CULL_FACE})
        glEnable(on);
    for (const std::string mistake : {"none", "sky", "hole"}) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        placeCamera();
        mirrors::draw([&] { drawWorld(mistake); });
        writeFile(folder / ("symptom-" + mistake + ".png"), encodePng(canvas.readColor()));
    }
}

/// For docs/technique.md. With no pieces allowed, see-through things are sorted by their centres.
void drawGlassInBothOrders(const fs::path& folder) {
    const auto context = openOffscreenContext();
    Driver driver = Driver::current([](const std::string& warning) { std::cerr << warning << '\n'; });
    const Canvas canvas(driver, Canvas::Target::Memory, 400, 260, true);
    Renderer renderer(driver);
    Loading loading;
    const LoadedScene loaded = loadScene(folder / ".." / "glass-order.toml", loading);
    Frame frame{&loaded.scene, loaded.scene.camera, loaded.settings, canvas.viewport()};
    renderer.execute(planFrame(frame), canvas);
    writeFile(folder / "order-by-planes.png", encodePng(canvas.readColor()));
    frame.budget.glassPieces = 0;
    renderer.execute(planFrame(frame), canvas);
    writeFile(folder / "order-by-centres.png", encodePng(canvas.readColor()));
}

}  // namespace
}  // namespace mirrorlab

int main(int argc, char** argv) {
    try {
        if (argc != 2) throw std::runtime_error("usage: mirrorlab_symptoms FOLDER");
        mirrorlab::drawSymptoms(argv[1]);
        mirrorlab::drawGlassInBothOrders(argv[1]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
