// The lines and labels over a ray's picture, in pixels from the top left.
#pragma once

#include "inspect/ray/ray_path.hpp"

namespace mirrorlab {

inline constexpr Color rayColor{1, 0.82F, 0.25F};
inline constexpr Color virtualColor{1, 0.62F, 0.9F};
inline constexpr Color glassColor{0.45F, 0.85F, 1};
inline constexpr Color angleColor{0.5F, 1, 0.62F};

struct RayDiagram {
    enum class Style { Thin, ThinDashes, Dashes, Arrow };

    struct Stroke {
        Vec2 from;
        Vec2 to;
        Color color;
        Style style;
    };
    /// Convex, and see-through.
    struct Patch {
        std::vector<Vec2> corners;
        Color color;
        float opacity;
    };
    struct Dot {
        Vec2 place;
        Color color;
    };
    struct Box {
        Vec2 middle;
        Vec2 half;  // of its size
    };
    struct Label {
        Vec2 place;
        Vec2 side;  // from that place towards the text
        std::string text;
        Color color;
        bool isBadge = false;
    };

    std::vector<Patch> patches;
    std::vector<Stroke> strokes;
    std::vector<Dot> dots;
    std::vector<Box> figures;   // which names should not cover
    std::vector<Label> labels;  // the most important first
};

/// Each leg, the normal and the two angles at each mirror, and the straight line on to the virtual image.
/// `outside` is the frame that shows the ray.
RayDiagram diagramOf(const RayPath& path, const Frame& outside);

/// The first few bounces side by side, each drawn flat as in a textbook, so that its angles have their true size.
/// `room` counts from the top left.
RayDiagram closeUpsOf(const RayPath& path, const Rect& room);

}  // namespace mirrorlab
