#pragma once

#include <algorithm>

namespace mirrorlab {

/// In pixels, from the bottom left.
struct Rect {
    int x = 0, y = 0, width = 0, height = 0;

    bool operator==(const Rect&) const = default;
    bool empty() const { return width == 0 || height == 0; }
};

inline Rect intersection(const Rect& a, const Rect& b) {
    const int left = std::max(a.x, b.x);
    const int bottom = std::max(a.y, b.y);
    const int right = std::min(a.x + a.width, b.x + b.width);
    const int top = std::min(a.y + a.height, b.y + b.height);
    return {left, bottom, std::max(0, right - left), std::max(0, top - bottom)};
}

/// The smallest rectangle that holds both.
inline Rect around(const Rect& a, const Rect& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const int left = std::min(a.x, b.x);
    const int bottom = std::min(a.y, b.y);
    const int right = std::max(a.x + a.width, b.x + b.width);
    const int top = std::max(a.y + a.height, b.y + b.height);
    return {left, bottom, right - left, top - bottom};
}

}  // namespace mirrorlab
