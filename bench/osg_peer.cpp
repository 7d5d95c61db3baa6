#include <osg/BlendFunc>
#include <osg/ClipNode>
#include <osg/ColorMask>
#include <osg/FrontFace>
#include <osg/Geometry>
#include <osg/LightModel>
#include <osg/Material>
#include <osg/MatrixTransform>
#include <osg/Stencil>
#include <osgUtil/Optimizer>
#include <osgViewer/Viewer>

#include "bench/peer.hpp"

namespace mirrorlab {
namespace {

osg::Vec4 toOsg(Color color, float alpha = 1) { return {color.r, color.g, color.b, alpha}; }
osg::Vec3 toOsg(const Float3& v) { return {v[0], v[1], v[2]}; }
osg::Matrixd toOsg(const Matrix& matrix) { return osg::Matrixd(matrix.elements.data()); }

osg::MatrixTransform* transformed(const Matrix& matrix, osg::Node* child) {
    auto* node = new osg::MatrixTransform(toOsg(matrix));
    node->addChild(child);
    return node;
}

osg::Geometry* geometryOf(const Mesh& mesh) {
    auto* positions = new osg::Vec3Array;
    auto* normals = new osg::Vec3Array;
    for (const Vertex& vertex : mesh.vertices) {
        positions->push_back(toOsg(vertex.position));
        normals->push_back(toOsg(vertex.normal));
    }
    const auto indices = mesh.indicesIn(mesh.levels.front().range);
    auto* geometry = new osg::Geometry;
    geometry->setUseDisplayList(false);
    geometry->setUseVertexBufferObjects(true);
    geometry->setVertexArray(positions);
    geometry->setNormalArray(normals, osg::Array::BIND_PER_VERTEX);
    geometry->addPrimitiveSet(new osg::DrawElementsUInt(GL_TRIANGLES, indices.begin(), indices.end()));
    return geometry;
}

class GraphBuilder {
public:
    explicit GraphBuilder(const LoadedScene& loaded) : objects_(loaded.scene.objects), levels_(peerLevels(loaded)) {}

    osg::ref_ptr<osg::Group> build() {
        const osg::ref_ptr<osg::Group> solids = new osg::Group;
        for (ObjectId id = 0; id < objects_.size(); ++id)
            if (!objects_[id].material->isMirror()) solids->addChild(nodeOf(id));
        osgUtil::Optimizer().optimize(solids, osgUtil::Optimizer::SPATIALIZE_GROUPS);

        for (int level = 0; level < std::ssize(levels_); ++level) {
            const PeerLevel& here = levels_[static_cast<std::size_t>(level)];
            osg::StateSet* objects = addPass(level, 1000 - 2 * level + 1, solids, osg::Stencil::KEEP);
            if (level == 1) clip(*objects, here.clip.flipped());  // a clip plane holds for a whole camera
            if (here.mirror == noObject) continue;
            osg::StateSet* mark = addPass(level, 1 + level, nodeOf(here.mirror), osg::Stencil::INCR);
            mark->setAttribute(new osg::ColorMask(false, false, false, false));
            mark->setMode(GL_DEPTH_TEST, osg::StateAttribute::OFF);
            addPass(level, 1000 - 2 * level, nodeOf(here.mirror), osg::Stencil::KEEP)
                ->setAttributeAndModes(new osg::BlendFunc);
        }
        return root_;
    }

private:
    osg::Node* nodeOf(ObjectId id) {
        const Object& object = objects_[id];
        osg::ref_ptr<osg::Geometry>& geometry = geometries_[object.mesh.get()];
        if (!geometry) geometry = geometryOf(*object.mesh);
        osg::ref_ptr<osg::StateSet>& state = materials_[object.material.get()];
        if (!state) {
            auto* material = new osg::Material;
            const osg::Vec4 color = toOsg(object.material->color, 1 - object.material->reflectivity);
            material->setAmbient(osg::Material::FRONT_AND_BACK, color);
            material->setDiffuse(osg::Material::FRONT_AND_BACK, color);
            state = new osg::StateSet;
            state->setAttribute(material);
        }
        osg::Node* node = transformed(objects_.meshToWorld(id), geometry);
        node->setStateSet(state);
        return node;
    }

    osg::StateSet* addPass(int level, int bin, osg::Node* child, osg::Stencil::Operation operation) {
        osg::Node* node = transformed(levels_[static_cast<std::size_t>(level)].reflection, child);
        auto* stencil = new osg::Stencil;
        stencil->setFunction(operation == osg::Stencil::INCR ? osg::Stencil::EQUAL : osg::Stencil::LEQUAL, level, 255);
        stencil->setOperation(osg::Stencil::KEEP, osg::Stencil::KEEP, operation);
        osg::StateSet* state = node->getOrCreateStateSet();
        state->setAttributeAndModes(stencil);
        state->setAttribute(
            new osg::FrontFace(level % 2 == 1 ? osg::FrontFace::CLOCKWISE : osg::FrontFace::COUNTER_CLOCKWISE));
        state->setRenderBinDetails(bin, "RenderBin");
        root_->addChild(node);
        return state;
    }

    void clip(osg::StateSet& state, const Plane& plane) {
        auto* node = new osg::ClipNode;
        node->addClipPlane(new osg::ClipPlane(0, plane.normal.x, plane.normal.y, plane.normal.z, plane.offset));
        node->setLocalStateSetModes(osg::StateAttribute::OFF);
        node->setCullingActive(false);
        root_->addChild(node);
        state.setMode(GL_CLIP_PLANE0, osg::StateAttribute::ON);
    }

    const Hierarchy& objects_;
    std::vector<PeerLevel> levels_;
    osg::ref_ptr<osg::Group> root_ = new osg::Group;
    std::map<const Mesh*, osg::ref_ptr<osg::Geometry>> geometries_;
    std::map<const Material*, osg::ref_ptr<osg::StateSet>> materials_;
};

}  // namespace

DrawFrame sceneGraphPeer(const LoadedScene& loaded, const Viewport& viewport) {
    const Scene& scene = loaded.scene;
    const osg::ref_ptr<osg::Group> root = GraphBuilder(loaded).build();
    auto* ambient = new osg::LightModel;
    ambient->setAmbientIntensity(toOsg(scene.ambient));
    root->getOrCreateStateSet()->setAttribute(ambient);
    root->getStateSet()->setMode(GL_CULL_FACE, osg::StateAttribute::ON);
    root->getStateSet()->setMode(GL_NORMALIZE, osg::StateAttribute::ON);

    const osg::ref_ptr<osgViewer::Viewer> viewer = new osgViewer::Viewer;
    const Light& light = scene.lights.front();
    viewer->setUpViewerAsEmbeddedInWindow(0, 0, viewport.width, viewport.height);
    viewer->setLightingMode(osg::View::SKY_LIGHT);
    viewer->getLight()->setPosition({toOsg(toFloats(light.source.xyz)), static_cast<float>(light.source.w)});
    viewer->getLight()->setDiffuse(toOsg(light.color));
    viewer->getLight()->setAmbient(toOsg(black));

    osg::Camera* camera = viewer->getCamera();
    camera->setClearColor(toOsg(scene.background));
    camera->setClearMask(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    camera->setComputeNearFarMode(osg::Camera::DO_NOT_COMPUTE_NEAR_FAR);
    camera->setCullingMode(osg::Camera::VIEW_FRUSTUM_CULLING);  // dropping small objects would change the picture
    camera->setProjectionMatrix(toOsg(peerProjection(scene, viewport)));
    camera->setViewMatrix(toOsg(scene.camera.worldToView));
    viewer->setSceneData(root);
    viewer->realize();
    return [viewer] { viewer->frame(); };
}

}  // namespace mirrorlab
