#include "plan/reflector.hpp"

#include <algorithm>

namespace mirrorlab {

Finish finishOf(const Material& material) {
    const SoftFinish softness{material.blur, material.ripple};
    if (material.isSeeThrough() || material.fresnel) return GlassFinish{material.isSeeThrough(), softness};
    if (softness != SoftFinish{}) return softness;
    return PlainFinish{};
}

Reflector::Reflector(std::vector<VisibleObject> mirrors, const Hierarchy& objects)
    : finish(finishOf(*objects[mirrors.front().object].material)), members(std::move(mirrors)) {
    // Where two of them overlap, the one that is sealed first wins. That should be the smaller, which lies on the
    // larger as a rug does on a floor. Of two equal ones, it is the later in the scene.
    std::sort(members.begin(), members.end(), [&](VisibleObject a, VisibleObject b) {
        const double sizeOfA = objects.boundsOf(a.object).radius();
        const double sizeOfB = objects.boundsOf(b.object).radius();
        return sizeOfA != sizeOfB ? sizeOfA < sizeOfB : a.object > b.object;
    });
}

bool Reflector::isSeeThrough() const {
    const auto* glass = std::get_if<GlassFinish>(&finish);
    return glass != nullptr && glass->isSeeThrough;
}

}  // namespace mirrorlab
