#include "io/scene/repeats.hpp"

#include <cmath>
#include <numeric>

#include "text/text.hpp"

namespace mirrorlab {
namespace {

using Children = std::vector<std::vector<ObjectId>>;

/// The objects at the top come last.
Children childrenOf(std::span<const Object> objects) {
    Children children(objects.size() + 1);
    for (ObjectId id = 0; id < objects.size(); ++id)
        children[std::min<std::size_t>(objects[id].parent, objects.size())].push_back(id);
    return children;
}

class Copier {
public:
    Copier(std::vector<Object>& objects, std::span<const Repeat> repeats)
        : objects_(objects), children_(childrenOf(objects)), repeats_(objects.size()) {
        for (const Repeat& repeat : repeats) repeats_[repeat.object] = repeat;
    }

    void copyAll() {
        for (const ObjectId id : children_.back()) place(id, noObject, "");
    }

private:
    /// With no suffix, the first place is the original's own.
    void place(ObjectId original, ObjectId parent, const std::string& suffix) {
        const Repeat& repeat = repeats_[original];
        const auto [columns, rows, layers] = repeat.counts;
        for (std::size_t i = 0; i < columns * rows * layers; ++i) {
            const std::string own = i == 0 ? suffix : fmt::format("{} #{}", suffix, i + 1);
            ObjectId id = original;
            if (!own.empty()) {
                const auto along = [](std::size_t cell, double spacing) { return static_cast<double>(cell) * spacing; };
                Object copy = objects_[original];
                copy.name += printable(own, 40);
                copy.parent = parent;
                if (copy.original == noObject) copy.original = original;
                copy.pose.position +=
                    {along(i % columns, repeat.spacing.x), along(i / columns % rows, repeat.spacing.y),
                     along(i / columns / rows, repeat.spacing.z)};
                id = static_cast<ObjectId>(objects_.size());
                objects_.push_back(std::move(copy));
            }
            for (const ObjectId child : children_[original]) place(child, id, own);
        }
    }

    std::vector<Object>& objects_;
    Children children_;
    std::vector<Repeat> repeats_;
};

}  // namespace

std::optional<Repeat> readRepeat(const TomlValue& table, ObjectId object, Loading& loading) {
    const auto counts = table["repeat"], spacing = table["spacing"];
    if (!counts) {
        if (spacing) loading.warnings.add(spacing->where() + ": 'spacing' does nothing without 'repeat'");
        return std::nullopt;
    }
    Repeat repeat{object};
    const Vec3 given = counts->triple();
    if (given != Vec3{std::floor(given.x), std::floor(given.y), std::floor(given.z)})
        counts->fail("'repeat' must be whole numbers: how many along x, y and z");
    repeat.counts = {static_cast<std::size_t>(given.x), static_cast<std::size_t>(given.y),
                     static_cast<std::size_t>(given.z)};
    if (spacing) repeat.spacing = spacing->tripleOrOne();
    return repeat;
}

double countWithCopies(std::span<const Object> objects, std::span<const Repeat> repeats) {
    const Children children = childrenOf(objects);
    std::vector<double> copies(objects.size(), 1);
    for (const Repeat& repeat : repeats) copies[repeat.object] = repeat.total();
    for (std::vector<ObjectId> waiting = children.back(); !waiting.empty();) {
        const ObjectId id = waiting.back();
        waiting.pop_back();
        if (objects[id].parent != noObject) copies[id] *= copies[objects[id].parent];
        waiting.insert(waiting.end(), children[id].begin(), children[id].end());
    }
    return std::accumulate(copies.begin(), copies.end(), 0.0);
}

void appendCopies(std::vector<Object>& objects, std::span<const Repeat> repeats) {
    if (!repeats.empty()) Copier(objects, repeats).copyAll();
}

}  // namespace mirrorlab
