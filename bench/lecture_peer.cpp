#include "bench/peer.hpp"
#include "gl/gl.hpp"

namespace mirrorlab {
namespace {

GLuint compile(const Mesh& mesh) {
    const GLuint list = glGenLists(1);
    glNewList(list, GL_COMPILE);
    glBegin(GL_TRIANGLES);
    for (const Index index : mesh.indicesIn(mesh.levels.front().range)) {
        glNormal3fv(mesh.vertices[index].normal.data());
        glVertex3fv(mesh.vertices[index].position.data());
    }
    glEnd();
    glEndList();
    return list;
}

class LecturePeer {
public:
    LecturePeer(const LoadedScene& loaded, const Viewport& viewport)
        : scene_(loaded.scene), levels_(peerLevels(loaded)) {
        std::map<const Mesh*, GLuint> lists;
        for (ObjectId id = 0; id < scene_.objects.size(); ++id) {
            const Object& object = scene_.objects[id];
            GLuint& list = lists[object.mesh.get()];
            if (list == 0) list = compile(*object.mesh);
            things_.push_back(
                {list, scene_.objects.meshToWorld(id), object.material->color, object.material->reflectivity});
        }
        glMatrixMode(GL_PROJECTION);
        glLoadMatrixd(peerProjection(scene_, viewport).elements.data());
        glMatrixMode(GL_MODELVIEW);
        for (const GLenum state : std::array<GLenum, 6>{GL_STENCIL_TEST, GL_CULL_FACE, GL_COLOR_MATERIAL, GL_NORMALIZE,
                                                        GL_LIGHTING, GL_LIGHT0})
            glEnable(state);
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, rgba(scene_.ambient).data());
        glLightfv(GL_LIGHT0, GL_DIFFUSE, rgba(scene_.lights.front().color).data());
        glClearColor(scene_.background.r, scene_.background.g, scene_.background.b, 1);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    }

    void operator()() const {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        glDisable(GL_DEPTH_TEST);
        for (std::size_t level = 0; levels_[level].mirror != noObject; ++level) {
            enter(level, GL_INCR);
            draw(things_[levels_[level].mirror]);
        }
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glEnable(GL_DEPTH_TEST);
        for (std::size_t level = levels_.size(); level-- > 0;) {
            enter(level, GL_KEEP);
            if (levels_[level].mirror != noObject) {
                glEnable(GL_BLEND);
                draw(things_[levels_[level].mirror]);
                glDisable(GL_BLEND);
            }
            for (const Thing& thing : things_)
                if (thing.reflectivity == 0) draw(thing);
        }
    }

private:
    struct Thing {
        GLuint list;
        Matrix toWorld;
        Color color;
        float reflectivity;
    };

    static void draw(const Thing& thing) {
        glPushMatrix();
        glMultMatrixd(thing.toWorld.elements.data());
        glColor4f(thing.color.r, thing.color.g, thing.color.b, 1 - thing.reflectivity);
        glCallList(thing.list);
        glPopMatrix();
    }

    void enter(std::size_t level, GLenum operation) const {
        const Source light = scene_.lights.front().source;
        const Float3 xyz = toFloats(light.xyz);
        const Plane& clip = levels_[level].clip;
        glLoadMatrixd((levels_[level].reflection * scene_.camera.worldToView).elements.data());
        glLightfv(GL_LIGHT0, GL_POSITION, std::array{xyz[0], xyz[1], xyz[2], static_cast<float>(light.w)}.data());
        glClipPlane(GL_CLIP_PLANE0, std::array{clip.normal.x, clip.normal.y, clip.normal.z, clip.offset}.data());
        setEnabled(GL_CLIP_PLANE0, level > 0);
        glFrontFace(level % 2 == 1 ? GL_CW : GL_CCW);
        glStencilFunc(operation == GL_INCR ? GL_EQUAL : GL_LEQUAL, static_cast<GLint>(level), 255);
        glStencilOp(GL_KEEP, GL_KEEP, operation);
    }

    const Scene& scene_;
    std::vector<PeerLevel> levels_;
    std::vector<Thing> things_;
};

}  // namespace

DrawFrame lecturePeer(const LoadedScene& loaded, const Viewport& viewport) { return LecturePeer(loaded, viewport); }

}  // namespace mirrorlab
