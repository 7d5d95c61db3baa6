#include "io/scene/repeats.hpp"

#include <cmath>
#include <numeric>

#include "text/text.hpp"

namespace mirrorlab {
namespace {

using Children = std::vector<std::vector<ObjectId>>;

/// Lists each object's children. One more list at the end holds the objects that have no parent.
Children childrenOf(std::span<const Object> objects) {
    Children children(objects.size() + 1);
    for (ObjectId id = 0; id < objects.size(); ++id) {
        if (objects[id].parent == noObject)
            children.back().push_back(id);
        else
            children[objects[id].parent].push_back(id);
    }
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
    /// Fills the grid of `original` under `parent`, and then the grids of its children. A copy's name ends in a suffix,
    /// such as " #2". An empty suffix stands for the original itself, which exists already.
    void place(ObjectId original, ObjectId parent, const std::string& parentSuffix) {
        const Repeat& repeat = repeats_[original];
        const auto [columns, rows, layers] = repeat.counts;
        for (std::size_t i = 0; i < columns * rows * layers; ++i) {
            const std::string suffix = i == 0 ? parentSuffix : fmt::format("{} #{}", parentSuffix, i + 1);
            ObjectId id = original;
            if (!suffix.empty()) id = addCopy(original, parent, suffix, repeat.offsetOf(i));
            for (const ObjectId child : children_[original]) place(child, id, suffix);
        }
    }

    ObjectId addCopy(ObjectId original, ObjectId parent, const std::string& suffix, Vec3 offset) {
        Object copy = objects_[original];
        copy.name += printable(suffix, 40);
        copy.parent = parent;
        if (copy.original == noObject) copy.original = original;
        copy.jointToParent *= translation(offset);  // and not its `position`, which keyframes may replace
        objects_.push_back(std::move(copy));
        return static_cast<ObjectId>(objects_.size() - 1);
    }

    std::vector<Object>& objects_;
    Children children_;
    std::vector<Repeat> repeats_;
};

}  // namespace

Vec3 Repeat::offsetOf(std::size_t index) const {
    const std::size_t columns = counts[0];
    const std::size_t rows = counts[1];
    const std::size_t column = index % columns;
    const std::size_t row = index / columns % rows;
    const std::size_t layer = index / columns / rows;
    return {static_cast<double>(column) * spacing.x, static_cast<double>(row) * spacing.y,
            static_cast<double>(layer) * spacing.z};
}

std::optional<Repeat> readRepeat(const TomlValue& table, ObjectId object, Loading& loading) {
    const auto counts = table["repeat"];
    const auto spacing = table["spacing"];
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
    // Every copy of a parent has all the copies of its children, so the counts multiply down the hierarchy.
    std::vector<ObjectId> waiting = children.back();
    while (!waiting.empty()) {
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
