#include "edit/replacement.hpp"

#include <algorithm>

namespace mirrorlab {

std::string replaced(std::string_view text, std::vector<Replacement> replacements) {
    std::stable_sort(replacements.begin(), replacements.end(),
                     [](const Replacement& a, const Replacement& b) { return a.extent.begin < b.extent.begin; });
    std::string result;
    std::size_t done = 0;
    for (const Replacement& replacement : replacements) {
        if (replacement.extent.begin > done) result += text.substr(done, replacement.extent.begin - done);
        result += replacement.text;
        done = std::max(done, replacement.extent.end);
    }
    return result.append(text.substr(done));
}

Replacement difference(std::string_view from, std::string_view to) {
    const auto head =
        static_cast<std::size_t>(std::mismatch(from.begin(), from.end(), to.begin(), to.end()).first - from.begin());
    from.remove_prefix(head);
    to.remove_prefix(head);
    const auto tail = static_cast<std::size_t>(std::mismatch(from.rbegin(), from.rend(), to.rbegin(), to.rend()).first -
                                               from.rbegin());
    return {{head, head + from.size() - tail}, std::string(to.substr(0, to.size() - tail))};
}

}  // namespace mirrorlab
