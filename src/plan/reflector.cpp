#include "plan/reflector.hpp"

#include <algorithm>

#include "scene/layers.hpp"

namespace mirrorlab {

Finish finishOf(const Material& material) {
    const SoftFinish softness{material.blur, material.ripple};
    if (material.isSeeThrough() || material.fresnel) return GlassFinish{material.isSeeThrough(), softness};
    if (softness != SoftFinish{}) return softness;
    return PlainFinish{};
}

Reflector::Reflector(std::vector<VisibleObject> mirrors, const Hierarchy& objects)
    : finish(finishOf(*objects[mirrors.front().object].material)), members(std::move(mirrors)) {
    // Where two of them overlap, the one that is sealed first wins.
    std::sort(members.begin(), members.end(),
              [&](VisibleObject a, VisibleObject b) { return showsOver(a.object, b.object, objects); });
}

bool Reflector::isSeeThrough() const {
    const auto* glass = std::get_if<GlassFinish>(&finish);
    return glass != nullptr && glass->isSeeThrough;
}

}  // namespace mirrorlab
