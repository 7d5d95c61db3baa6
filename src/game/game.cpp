// The calls of `Game`. Those that start it are in app/run_game.cpp.
#include "mirrorlab/game.hpp"

#include "cull/ray_cast.hpp"
#include "game/live_scene.hpp"
#include "game/own_mesh.hpp"
#include "game/running_game.hpp"

namespace mirrorlab {
namespace {

Game::Hit hitOf(const RayHit& hit, LiveScene& live) {
    return {live.entityAt(live.ownerOf(hit.object)), hit.point - origin, hit.normal};
}

bool reflects(const RayHit& hit, const Hierarchy& objects) {
    const Material& material = *objects[hit.object].material;
    if (!material.isMirror()) return material.isCurvedMirror();
    return material.reflectsOnBothSides() || dot(objects.planeOf(hit.object).normal, hit.normal) > 0;
}

}  // namespace

void Game::quit() { game_->quit(); }

Entity Game::find(const std::string& name) {
    game_->live().settle();  // which makes the copies
    return game_->live().entityAt(game_->live().find(name));
}

std::vector<Entity> Game::findAll(const std::string& name) {
    game_->live().settle();
    std::vector<Entity> entities;
    for (const Slot slot : game_->live().findAll(name)) entities.push_back(game_->live().entityAt(slot));
    return entities;
}

Entity Game::add(const std::string& what) { return game_->live().entityAt(game_->live().add(what)); }

Entity Game::addMesh(const std::vector<Vec3>& vertices, const std::vector<std::vector<int>>& faces) {
    const auto model = std::make_shared<const Model>(modelOfMesh(vertices, faces));
    return game_->live().entityAt(game_->live().addMesh(model));
}

void Game::set(const std::string& key, const KeyValue& value) { game_->live().set(key, value); }

void Game::lookThrough(Entity camera) {
    LiveScene& live = game_->live();
    live.chooseCamera(live.indexOf(live.slotOf(camera, EntityKind::Camera, "lookThrough")));
}

void Game::load(const std::string& file) { game_->load(toPath(file)); }

void Game::onUpdate(std::function<void(double)> update) { game_->onUpdate(std::move(update)); }

double Game::time() const { return game_->time(); }

bool Game::isDown(const std::string& key) { return game_->isDown(key); }

void Game::onKey(const std::string& key, std::function<void()> action) { game_->onKey(key, std::move(action)); }

void Game::addMenuEntry(const std::string& label, std::function<void()> action) {
    game_->addMenuEntry({label, std::move(action)});
}

void Game::addMenuSwitch(const std::string& label, bool& isOn) {
    game_->addMenuEntry({label, [&isOn] { isOn = !isOn; }, &isOn});
}

void Game::showText(const std::string& text) { game_->text = text; }

Vec2 Game::pointer() const { return game_->pointer; }

std::optional<Game::Hit> Game::underPointer() {
    const Scene& scene = game_->live().refreshedScene();
    const Camera camera = game_->view.value_or(scene.camera);
    const double halfHeight = std::tan(Radians(camera.fov).value / 2);
    const Vec3 inView{(2 * pointer().x - 1) * halfHeight * game_->aspect, (1 - 2 * pointer().y) * halfHeight, -1};
    const std::optional<RayHit> hit = mirrorlab::castRay(scene.objects, {camera.eye(), inView * camera.viewToWorld()});
    if (!hit) return std::nullopt;
    return hitOf(*hit, game_->live());
}

std::vector<Game::Hit> Game::castRay(Vec3 from, Vec3 direction, Entity ignored) {
    constexpr std::size_t mostHits = 32;  // two mirrors could keep a ray for ever
    if (!isFinite(from) || !isFinite(direction))
        throw std::runtime_error("castRay is given a number that is not finite");
    if (length(direction) == 0) throw std::runtime_error("castRay is given a direction of zero");
    LiveScene& live = game_->live();
    const Slot ignoredSlot = ignored == Entity() ? noSlot : live.slotOf(ignored);
    const Hierarchy& objects = live.refreshedScene().objects;
    const auto stopsRay = [&](ObjectId id) {
        const Material& material = *objects[id].material;
        const bool isClear = material.isSeeThrough() && !material.isPartlySolid() && !material.isMirror();
        return !isClear && !live.isInFamily(live.ownerOf(id), ignoredSlot);
    };

    std::vector<Hit> hits;
    Ray ray{origin + from, normalized(direction)};
    while (hits.size() < mostHits) {
        const std::optional<RayHit> hit = mirrorlab::castRay(objects, ray, stopsRay);
        if (!hit) break;
        hits.push_back(hitOf(*hit, live));
        if (!reflects(*hit, objects)) break;
        // The next leg starts a little above the mirror, so that it does not meet what the mirror lies on.
        ray.start = hit->point + hit->normal * (1e-5 * objects.boundsOf(hit->object).radius());
        ray.direction = ray.direction - hit->normal * (2 * dot(ray.direction, hit->normal));
        hits.back().onward = ray.direction;
    }
    return hits;
}

}  // namespace mirrorlab
