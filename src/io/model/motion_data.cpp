#include "io/model/motion_data.hpp"

#include <functional>
#include <utility>

namespace mirrorlab {

std::size_t SkinBuilder::Hash::operator()(const SkinVertex& vertex) const {
    std::size_t hash = 0;
    const auto mixIn = [&hash](float number) { hash = 31 * hash + std::hash<float>()(number); };
    for (const float coordinate : vertex.position) mixIn(coordinate);
    for (const float coordinate : vertex.normal) mixIn(coordinate);
    for (const SkinVertex::Influence& influence : vertex.influences) mixIn(influence.weight);
    for (const SkinVertex::Offset& offset : vertex.offsets) mixIn(offset.position[0] + offset.position[1]);
    return hash;
}

Index SkinBuilder::add(SkinVertex vertex) {
    float total = 0;
    for (const SkinVertex::Influence& influence : vertex.influences) total += influence.weight;
    for (SkinVertex::Influence& influence : vertex.influences) influence.weight /= total;
    if (!isFinite(toVector(vertex.normal))) vertex.normal = {};

    const auto next = static_cast<Index>(skin.vertices.size());
    // A NaN is not equal to itself, so the table could never find such a vertex again, and would only fill up.
    if (isFinite(toVector(vertex.position)) && std::isfinite(total)) {
        const auto [entry, isNew] = placeOf_.try_emplace(vertex, next);
        if (!isNew) return entry->second;
    }
    skin.vertices.push_back(std::move(vertex));
    return next;
}

Index SkinBuilder::addCopyOf(Index place) {
    SkinVertex copy = skin.vertices[place];
    skin.vertices.push_back(std::move(copy));
    return static_cast<Index>(skin.vertices.size() - 1);
}

void checkSkin(const Skin& skin, ModelData& model) {
    if (skin.joints.size() > maxJoints)
        model.skinFault = fmt::format("a skin has more than the limit of {} joints", withCommas(maxJoints));
    for (const Skin::Joint& joint : skin.joints)
        for (const double number : joint.meshToJoint.elements)
            if (!isFinite(number)) model.skinFault = "a skin is damaged: a bind matrix is not finite";
    for (const SkinVertex& vertex : skin.vertices) {
        for (const SkinVertex::Influence& influence : vertex.influences)
            if (!isFinite(influence.weight)) model.skinFault = "a skin is damaged: a weight is not a finite number";
        for (const SkinVertex::Offset& offset : vertex.offsets)
            if (!isFinite(toVector(offset.position) + toVector(offset.normal)))
                model.skinFault = "a morph target is damaged: its numbers are not finite";
    }
}

void KeyCounter::add(std::size_t keys) {
    if (keys > maxClipKeys - count_)
        throw std::invalid_argument(
            fmt::format("the model's clips have more than the limit of {} keys", withCommas(maxClipKeys)));
    count_ += keys;
}

}  // namespace mirrorlab
