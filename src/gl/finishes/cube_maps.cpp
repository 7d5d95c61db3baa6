#include "gl/finishes/cube_maps.hpp"

#include <algorithm>

#include "gl/textures.hpp"

namespace mirrorlab {

CubeMaps::Content CubeMaps::contentOf(const FramePlan& plan) {
    const Scene& scene = *plan.frame.scene;
    Content content;
    content.steps = plan.steps;
    for (const Step& step : plan.steps)
        for (const Draw& draw : step.draws())
            if (!draw.ownMesh) content.meshes.push_back(draw.mesh->shared_from_this());
    for (const View& view : plan.views) content.matrices.push_back(view.worldToView);
    for (std::size_t i = 0; i < scene.lights.size(); ++i) content.lights.push_back(scene.light(i));
    content.ambient = scene.ambient;
    content.environment = scene.environment;
    if (scene.sky) content.panorama = scene.sky->panorama;
    content.settings = plan.frame.settings;
    return content;
}

void CubeMaps::resize(ObjectId object, int side, Color color) {
    cubes_[object].side = side;
    cubes_[object].faces = {};
    bind(object);
    Image blank(side, side);  // which shows until a face has had its turn
    std::fill(blank.pixels.begin(), blank.pixels.end(), toPixel(color));
    for (GLenum face = 0; face < 6; ++face)
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     blank.pixels.data());
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    setWrap(GL_TEXTURE_CUBE_MAP, GL_CLAMP_TO_EDGE);
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
}

const Canvas& CubeMaps::canvasOf(int side) {
    return canvases_.try_emplace(side, driver_, Canvas::Target::Memory, side, side, false).first->second;
}

std::size_t CubeMaps::update(const CubeMap& work, const DrawFace& drawFace) {
    const std::size_t mostKept = Budget{}.cubeMaps;
    if (cubes_.size() > 2 * mostKept)
        std::erase_if(cubes_, [&](const auto& entry) { return entry.second.lastUse + mostKept < uses_; });
    Cube& cube = cubes_[work.object];
    cube.lastUse = ++uses_;
    const Frame& frame = work.faces->front().frame;
    const int side = frame.viewport.width;
    // Resizing throws all six faces away, so a cube map that is to be kept keeps its size too.
    if (cube.side != side && (cube.side == 0 || !frame.budget.keptCubeMaps.contains(work.object)))
        resize(work.object, side, frame.scene->sky ? frame.scene->sky->horizon() : frame.scene->background);

    std::size_t drawn = 0;
    for (GLenum face = 0; face < 6; ++face) {
        const FramePlan& plan = (*work.faces)[face];
        if (plan.steps.empty()) continue;
        Content content = contentOf(plan);
        if (content == cube.faces[face]) continue;
        drawFace(plan, canvasOf(side));
        if (side != cube.side) canvasOf(cube.side).stretch(canvasOf(side));
        bind(work.object);
        glCopyTexSubImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 0, 0, 0, 0, cube.side, cube.side);
        cube.faces[face] = std::move(content);
        ++drawn;
    }
    if (drawn > 0) glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    return drawn;
}

int CubeMaps::bind(ObjectId object) const {
    const Cube& cube = cubes_.at(object);
    glBindTexture(GL_TEXTURE_CUBE_MAP, cube.texture.name());
    return cube.side;
}

Image CubeMaps::read(ObjectId object) const {
    const int side = bind(object);
    Image face(side, side), all(3 * side, 2 * side);
    for (int index = 0; index < 6; ++index) {
        glGetTexImage(GL_TEXTURE_CUBE_MAP_POSITIVE_X + static_cast<GLenum>(index), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                      face.pixels.data());
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                all.at(index / 2 * side + x, index % 2 * side + y) = toPixel(toColor(face.at(x, y)));
    }
    return all;
}

std::set<ObjectId> CubeMaps::objects() const {
    std::set<ObjectId> objects;
    for (const auto& [object, cube] : cubes_) objects.insert(object);
    return objects;
}

void CubeMaps::forgetPictures() {
    for (auto& [object, cube] : cubes_) cube.faces = {};
}

}  // namespace mirrorlab
