#pragma once

#include <string>
#include <vector>

namespace mirrorlab {

struct CodeLine {
    std::string text;
    bool isNew = false;  // it stands out from the rest
};

using Listing = std::vector<CodeLine>;

}  // namespace mirrorlab
