#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace mirrorlab {

/// The bytes of a text from `begin` up to `end`.
struct Extent {
    std::size_t begin = 0, end = 0;
};

struct Replacement {
    Extent extent;
    std::string text{};
};

/// The extents are all of the text as it was given.
std::string replaced(std::string_view text, std::vector<Replacement> replacements);

/// The one replacement that makes `to` of `from`, and leaves out what they begin and end with alike.
Replacement difference(std::string_view from, std::string_view to);

}  // namespace mirrorlab
