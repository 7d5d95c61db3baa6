#pragma once

#include <functional>
#include <map>

#include "gl/canvas.hpp"
#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// The cube maps of curved mirrors. Each face remembers the plan that drew it, and is left alone while that stays the
/// same.
class CubeMaps {
public:
    using DrawFace = std::function<void(const FramePlan&, const Canvas&)>;

    explicit CubeMaps(Driver& driver) : driver_(driver) {}

    /// Returns how many faces it had to draw.
    std::size_t update(const CubeMap& work, const DrawFace& drawFace);
    /// To the active unit. Returns the length of its side.
    int bind(ObjectId object) const;
    /// Its faces in two rows, the right way up.
    Image read(ObjectId object) const;

    /// Those that have a cube map.
    std::set<ObjectId> objects() const;

    void forgetPictures();
    void clear() {
        cubes_.clear();
        canvases_.clear();
    }

private:
    /// All that a face's picture depends on.
    struct Content {
        Steps steps;
        std::vector<std::shared_ptr<const Mesh>> meshes;  // kept alive, so that no other mesh takes their addresses
        std::vector<Matrix> matrices;
        std::vector<Light> lights;
        Color ambient;
        std::shared_ptr<const Image> environment;  // which chrome shows
        std::shared_ptr<const Image> panorama;     // which other curved mirrors show
        Settings settings;

        bool operator==(const Content&) const = default;
    };

    struct Cube {
        GlTexture texture;
        int side = 0;
        std::size_t lastUse = 0;
        std::array<Content, 6> faces;
    };

    static Content contentOf(const FramePlan& plan);
    void resize(ObjectId object, int side, Color color);
    const Canvas& canvasOf(int side);

    Driver& driver_;
    std::map<ObjectId, Cube> cubes_;
    std::size_t uses_ = 0;
    std::map<int, Canvas> canvases_;  // by side
};

}  // namespace mirrorlab
