// What does this mirror show from here? The answer is the same for an eye and for a light.
//
// To look into a mirror is to look through a window, from the eye's image behind it. A light's image shines through
// that same window. Either may then meet more mirrors, so the answers form a tree.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "math/frustum.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// One mirror, as it is seen from one point. A `View` is an eye's subview, and a `Beam` is a light's.
/// The eye and the light themselves are at level 0, and have no mirror.
struct Subview {
    std::size_t id = 0;     // its place in the tree's list
    std::size_t outer = 0;  // the subview in which its mirror is seen
    int level = 0;          // how many mirrors are on the way

    Plane plane{};      // the mirror's, with its front towards the point
    Frustum frustum{};  // the part of the world that shows in the mirror

    /// Takes the point, or anything else, to its image in the mirror.
    Matrix flip() const { return reflectionIn(plane); }
};

/// The plane of a mirror, with its front on the side that reflects. Glass and a double-sided mirror reflect on both
/// sides, so their front is whichever side `viewer` is on.
Plane frontOf(ObjectId mirror, Source viewer, const Hierarchy& objects);

/// The subview in a mirror that shows in `outer`, whose eye or light is at `viewer`. There is none if the viewer is
/// behind the mirror. Its frustum is still to be narrowed.
std::optional<Subview> subviewIn(ObjectId mirror, const Subview& outer, Source viewer, const Hierarchy& objects);

/// `Node` is `View` or `Beam`.
template <class Node>
struct SubviewTree {
    std::vector<Node> nodes;     // each comes after its outer one
    std::size_t leftOut = 0;     // how many were past the limit
    double heaviestLeftOut = 0;  // the largest weight among those
};

/// Two mirrors that face each other make a tree without an end. So the walk always takes the subview that matters most
/// next, and stops at a limit.
template <class Node>
class SubviewWalk {
public:
    virtual ~SubviewWalk() = default;

protected:
    SubviewTree<Node> walkFrom(std::vector<Node> first) {
        putInQueue(std::move(first));
        while (!waiting_.empty()) {
            Node node = std::move(waiting_.begin()->second);
            waiting_.erase(waiting_.begin());
            if (!accepts(node)) continue;

            node.id = tree_.nodes.size();
            std::vector<Node> inner = lookInto(node);
            tree_.nodes.push_back(std::move(node));
            putInQueue(std::move(inner));
        }
        return std::move(tree_);
    }

private:
    /// How much it matters.
    virtual double weightOf(const Node& node) const = 0;
    /// How many the tree may hold.
    virtual std::size_t limit() const = 0;
    virtual bool accepts(const Node& /*node*/) { return true; }
    /// The subviews in the mirrors that it meets.
    virtual std::vector<Node> lookInto(Node& node) = 0;

    void putInQueue(std::vector<Node> nodes) {
        for (Node& node : nodes) {
            const double weight = weightOf(node);
            waiting_.emplace(weight, std::move(node));
        }
        while (!waiting_.empty() && tree_.nodes.size() + waiting_.size() > limit()) {
            const auto lightest = std::prev(waiting_.end());
            tree_.heaviestLeftOut = std::max(tree_.heaviestLeftOut, lightest->first);
            ++tree_.leftOut;
            waiting_.erase(lightest);
        }
    }

    SubviewTree<Node> tree_;
    std::multimap<double, Node, std::greater<>> waiting_;  // the heaviest is first
};

}  // namespace mirrorlab
