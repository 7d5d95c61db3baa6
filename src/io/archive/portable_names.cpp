#include "io/archive/portable_names.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

// On Windows a whole path may have 260 letters, and the folder that the user unpacks into takes some of them.
constexpr std::size_t longestName = 80;
constexpr std::size_t longestFolderPath = 80;

/// Windows takes these for devices, whatever extension follows.
bool isDeviceName(const std::string& stem) {
    const std::string name = lowerCase(stem.substr(0, stem.find_last_not_of(' ') + 1));
    const auto isAmong = [](std::string_view word, std::initializer_list<std::string_view> words) {
        return std::find(words.begin(), words.end(), word) != words.end();
    };
    if (name.starts_with("com") || name.starts_with("lpt"))
        return isAmong(name.substr(3), {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"});
    return isAmong(name, {"con", "prn", "aux", "nul", "conin$", "conout$"});
}

/// Cuts out the middle, so that the extension stays.
std::string withoutItsMiddle(const std::string& name) {
    const auto startOfLetterAt = [&](std::size_t at) {
        while ((static_cast<unsigned char>(name[at]) & 0xC0U) == 0x80U) ++at;  // within a letter of UTF-8
        return at;
    };
    return name.substr(0, startOfLetterAt(longestName / 2)) + '_' + name.substr(startOfLetterAt(name.size() - 24));
}

}  // namespace

std::string portableName(const std::string& name) {
    std::string safe = asUtf8(name);
    if (safe.size() > longestName) safe = withoutItsMiddle(safe);
    if (safe.empty()) return "_";

    constexpr std::string_view forbidden = "<>:\"/\\|?*\x7F";
    for (char& letter : safe)
        if (static_cast<unsigned char>(letter) < ' ' || forbidden.find(letter) != std::string_view::npos) letter = '_';
    // Some programs refuse to unpack any name with two dots together.
    for (std::size_t at = safe.find(".."); at != std::string::npos; at = safe.find("..", at)) safe[at] = '_';
    // Windows would drop these.
    if (safe.back() == '.' || safe.back() == ' ') safe.back() = '_';
    if (safe.front() == ' ') safe.front() = '_';

    const std::string stem = safe.substr(0, safe.find('.'));
    if (isDeviceName(stem)) safe.insert(stem.size(), "_");
    return safe;
}

fs::path PortablePaths::addFile(const fs::path& wanted) {
    const bool liesTooDeep = toText(wanted.parent_path()).size() > longestFolderPath;
    return unusedIn(folderFor(liesTooDeep ? "deep" : wanted.parent_path()), wanted.filename());
}

fs::path PortablePaths::folderFor(const fs::path& wanted) {
    if (wanted.empty()) return {};
    if (!folders_.contains(wanted))
        folders_.emplace(wanted, unusedIn(folderFor(wanted.parent_path()), wanted.filename()));
    return folders_.at(wanted);
}

fs::path PortablePaths::unusedIn(const fs::path& folder, const fs::path& name) {
    const fs::path safe = toPath(portableName(toText(name)));
    fs::path path = folder / safe;
    for (int number = 2; taken_.contains(foldedName(toPortableText(path))); ++number)
        path = folder / toPath(fmt::format("{}-{}{}", toText(safe.stem()), number, toText(safe.extension())));
    taken_.insert(foldedName(toPortableText(path)));
    return path;
}

}  // namespace mirrorlab
