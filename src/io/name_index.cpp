#include "io/name_index.hpp"

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

/// "Rød.png" gives "r/d.png", in any code page. The slash stands for all the other bytes, since no name holds one.
std::string asciiOutlineOf(const std::string& name) {
    std::string outline;
    for (const char byte : lowerCase(name)) {
        const bool isAscii = static_cast<unsigned char>(byte) < 0x80;
        if (isAscii)
            outline += byte;
        else if (!outline.ends_with('/'))
            outline += '/';
    }
    return outline;
}

}  // namespace

void NameIndex::add(const FileSource::Entry& entry, std::size_t number) {
    byFoldedName_[foldedName(toText(entry.name))].push_back(number);
    if (entry.legacyBytes.empty()) return;
    // On Windows, the bytes of a typed name have been through `asUtf8`. So both sides are compared in that form.
    byLegacyBytes_[asUtf8(entry.legacyBytes)].push_back(number);
    byOutline_[asciiOutlineOf(entry.legacyBytes)].push_back(number);
}

NameIndex::Matches NameIndex::find(const fs::path& name) const {
    const std::string text = asUtf8(toText(name));
    if (byLegacyBytes_.contains(text)) return {byLegacyBytes_.at(text)};
    const std::string folded = foldedName(text);
    if (byFoldedName_.contains(folded)) return {byFoldedName_.at(folded)};
    const std::string outline = asciiOutlineOf(folded);
    if (byOutline_.contains(outline)) return {byOutline_.at(outline), true};
    return {};
}

}  // namespace mirrorlab
