// A scene file drawn in immediate mode through mirrors.hpp, as a student would.
#pragma once

#include "tests/support/pictures.hpp"
// GLEW must come first.
#include "mirrors.hpp"

namespace mirrorlab {

enum class Habits { Tidy, Untidy };

class StudentGame {
public:
    StudentGame(const LoadedScene& loaded, Habits habits) : scene_(loaded.scene), untidy_(habits == Habits::Untidy) {
        options.bounces = loaded.settings.reflections ? loaded.settings.bounces : 0;
        options.maxViews = 500;
        options.transparent = [this] { drawGlass(); };
    }

    /// All that comes before mirrors::draw.
    void beginFrame() const {
        glDepthMask(GL_TRUE);
        glClearColor(scene_.background.r, scene_.background.g, scene_.background.b, 1);
        glClearStencil(untidy_ ? 77 : 0);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glMatrixMode(GL_TEXTURE);
        glLoadIdentity();
        glMatrixMode(GL_PROJECTION);
        glLoadMatrixd(perspective(scene_.camera.fov, 4.0 / 3, 0.1, 500).elements.data());
        glMatrixMode(GL_MODELVIEW);
        glLoadMatrixd(scene_.camera.worldToView.elements.data());
        for (const GLenum on :
             std::array<GLenum, 5>{GL_DEPTH_TEST, GL_NORMALIZE, GL_COLOR_MATERIAL, GL_LIGHTING, GL_LIGHT0})
            glEnable(on);
        for (const GLenum off : std::array<GLenum, 5>{GL_BLEND, GL_FOG, GL_TEXTURE_2D, GL_ALPHA_TEST, GL_LIGHT7})
            glDisable(off);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        glDepthFunc(GL_LESS);
        glCullFace(GL_BACK);
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, rgba(scene_.ambient).data());
        if (!untidy_) placeLights();
    }

    void drawWorld(bool withMirrors = true) const {
        if (untidy_) placeLights();
        for (ObjectId id = 0; id < scene_.objects.size(); ++id)
            if (scene_.objects[id].mesh && !scene_.objects[id].material->isSeeThrough()) drawObject(id, withMirrors);
        if (untidy_) leaveAMess();
    }

    mirrors::Options options;

private:
    void placeLights() const {
        for (GLenum i = 0; i < scene_.lights.size(); ++i) {
            const Float3 xyz = toFloats(scene_.lights[i].source.xyz);
            const Rgba position{xyz[0], xyz[1], xyz[2], static_cast<float>(scene_.lights[i].source.w)};
            glEnable(GL_LIGHT0 + i);
            glLightfv(GL_LIGHT0 + i, GL_POSITION, position.data());
            glLightfv(GL_LIGHT0 + i, GL_DIFFUSE, rgba(scene_.lights[i].color).data());
        }
    }

    void drawObject(ObjectId id, bool withMirrors = false) const {
        const Object& object = scene_.objects[id];
        const Mesh& mesh = *object.mesh;
        const Matrix toWorld = scene_.objects.meshToWorld(id);
        glPushMatrix();
        glMultMatrixd(toWorld.elements.data());
        setEnabled(GL_CULL_FACE, !mesh.flat);
        setEnabled(GL_LIGHTING, !object.material->unlit);
        glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, mesh.flat ? 1 : 0);
        glColor4fv(rgba(object.material->color, object.material->opacity).data());

        // A mirror's own surface is to win over what it lies on.
        setEnabled(GL_POLYGON_OFFSET_FILL, !object.material->isMirror());
        glPolygonOffset(0.1F, 4);
        const bool flips = determinant(toWorld) < 0;
        glBegin(GL_TRIANGLES);
        for (std::size_t i = 0, count = 3 * mesh.triangleCount(); i < count; ++i) {
            const Vertex& vertex = mesh.vertices[mesh.indices[flips ? count - 1 - i : i]];
            glNormal3fv(vertex.normal.data());
            glVertex3fv(vertex.position.data());
        }
        glEnd();
        if (withMirrors && object.material->isMirror())
            mirrors::polygon(outlineOf(mesh), object.material->reflectivity);
        glPopMatrix();
    }

    /// Follows the edges that only one triangle has.
    static std::vector<mirrors::Point> outlineOf(const Mesh& mesh) {
        std::set<std::pair<Float3, Float3>> edges;
        for (std::size_t i = 0; i < 3 * mesh.triangleCount(); ++i) {
            const Float3 from = mesh.vertices[mesh.indices[i]].position;
            const Float3 to = mesh.vertices[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]].position;
            if (edges.erase({to, from}) == 0) edges.emplace(from, to);
        }
        const std::map<Float3, Float3> next(edges.begin(), edges.end());
        std::vector<mirrors::Point> outline;
        for (Float3 at = next.begin()->first; outline.size() < next.size(); at = next.at(at))
            outline.push_back({at[0], at[1], at[2]});
        return outline;
    }

    void drawGlass() const {
        if (untidy_) tidyUp();
        const mirrors::Point eye = mirrors::eye();
        std::multimap<double, ObjectId, std::greater<>> farToNear;
        for (ObjectId id = 0; id < scene_.objects.size(); ++id)
            if (scene_.objects[id].mesh && scene_.objects[id].material->isSeeThrough())
                farToNear.emplace(std::abs(scene_.objects.planeOf(id).heightOf(Point3{eye.x, eye.y, eye.z})), id);
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        glDepthMask(GL_FALSE);
        for (const auto& [range, id] : farToNear) drawObject(id);
    }

    static void leaveAMess() {
        const float level = static_cast<float>(mirrors::level()) / 10;  // so that each view leaves another one
        glTranslatef(3, level, 1);
        glColor4f(level, 1, 0, 0.3F);
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, rgba({1, level, 0}).data());
        glLightfv(GL_LIGHT7, GL_DIFFUSE, rgba(white).data());
        for (const GLenum on : std::array<GLenum, 5>{GL_BLEND, GL_FOG, GL_TEXTURE_2D, GL_ALPHA_TEST, GL_LIGHT7})
            glEnable(on);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_COLOR_MATERIAL);
        glBlendFunc(GL_ONE, GL_ONE);
        glAlphaFunc(GL_LESS, level);
        glDepthFunc(GL_GREATER);
        glDepthMask(GL_FALSE);
        glCullFace(GL_FRONT);
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glMatrixMode(GL_TEXTURE);
        glScalef(2, 3, 1);
        glMatrixMode(GL_PROJECTION);
        glLoadIdentity();
    }

    void tidyUp() const {
        for (const GLenum off : std::array<GLenum, 3>{GL_FOG, GL_ALPHA_TEST, GL_LIGHT7}) glDisable(off);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_COLOR_MATERIAL);
        glDepthFunc(GL_LESS);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, rgba(scene_.ambient).data());
    }

    const Scene& scene_;
    bool untidy_;
};

}  // namespace mirrorlab
