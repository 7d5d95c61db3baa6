#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace mirrorlab {

/// The way to a value of a scene file, through keys and places in lists: `top() / "object" / 3U / "position"`.
struct Address {
    using Link = std::variant<std::string, std::size_t>;
    std::vector<Link> links;

    bool operator==(const Address&) const = default;
    Address parent() const { return {{links.begin(), links.end() - 1}}; }
};

inline Address top() { return {}; }

inline Address operator/(Address address, std::string_view key) {
    address.links.emplace_back(std::string(key));
    return address;
}

inline Address operator/(Address address, std::size_t place) {
    address.links.emplace_back(place);
    return address;
}

}  // namespace mirrorlab
