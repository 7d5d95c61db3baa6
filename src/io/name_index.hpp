#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "io/file_source.hpp"

namespace mirrorlab {

/// Finds files by a name that may have been typed on another computer. It knows each file by a number.
class NameIndex {
public:
    struct Matches {
        std::vector<std::size_t> numbers;
        bool areByOutline = false;
    };

    void add(const FileSource::Entry& entry, std::size_t number);

    /// The files with the same bytes, or else with the same name in any case. Last come the names in an unknown code
    /// page that have the same outline: the same ASCII letters, with other letters at the same places between them.
    Matches find(const fs::path& name) const;

private:
    using Numbers = std::map<std::string, std::vector<std::size_t>>;

    Numbers byLegacyBytes_;
    Numbers byFoldedName_;
    Numbers byOutline_;
};

}  // namespace mirrorlab
