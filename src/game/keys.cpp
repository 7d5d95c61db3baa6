#include "game/keys.hpp"

#include <array>
#include <cstdlib>
#include <sstream>

#include "io/disk.hpp"
#include "io/scene/scene_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

constexpr auto longNames = std::to_array<std::string_view>(
    {"Left",      "Right", "Up",  "Down",  "PageUp", "PageDown", "Home",   "End", "Enter", "Delete",
     "Backspace", "Tab",   "Esc", "Space", "Comma",  "Period",   clickKey, "F1",  "F2",    "F3",
     "F4",        "F5",    "F6",  "F7",    "F8",     "F9",       "F10",    "F11", "F12"});

bool isLetter(std::string_view name) { return name.size() == 1 && name >= "a" && name <= "z"; }

bool isPlainKey(std::string_view name) {
    if (name.size() != 1) return std::find(longNames.begin(), longNames.end(), name) != longNames.end();
    const bool isCapital = name >= "A" && name <= "Z";
    return name > " " && name <= "~" && !isCapital && name != "," && name != ".";
}

std::string hintFor(const std::string& name) {
    const std::map<std::string, std::string_view> otherWords{
        {" ", "Space"}, {",", "Comma"}, {".", "Period"}, {"return", "Enter"}, {"escape", "Esc"}};
    const std::string lower = lowerCase(name);
    std::string meant = isLetter(lower) ? lower : "";
    if (otherWords.contains(lower)) meant = otherWords.at(lower);
    for (const std::string_view known : longNames)
        if (lowerCase(std::string(known)) == lower) meant = known;
    if (!meant.empty()) return fmt::format("; did you mean {}?", inQuotes(meant));
    const std::string hint = suggestion(name, longNames);
    return hint.empty() ? "; keys are named like 'w', 'Left', 'Space' and 'Shift+w'" : hint;
}

double numberIn(const std::string& word) {
    char* end = nullptr;
    const double number = std::strtod(word.c_str(), &end);
    if (*end == '\0' && std::isfinite(number) && number >= 0) return number;
    const bool hasComma = word.find(',') != std::string::npos;
    throw std::runtime_error(inQuotes(word) + " is not a number from 0 up" + (hasComma ? "; write a point: 0.5" : ""));
}

void addEventsOf(const std::string& line, std::vector<KeyEvent>& events) {
    std::istringstream stream(line);
    std::vector<std::string> words;
    for (std::string word; stream >> word && !word.starts_with('#');) words.push_back(word);
    if (words.empty()) return;

    const bool isPointer = words.size() == 4 && words[1] == "Pointer";
    if (!isPointer && (words.size() < 2 || words.size() > 3 || words[1] == "Pointer"))
        throw std::runtime_error(
            "a line is 'TIME KEY', 'TIME KEY SECONDS' or 'TIME Pointer X Y', such as '0.5 Left 2'");
    const double time = numberIn(words[0]);
    if (isPointer) {
        events.push_back({time, KeyEvent::Kind::Pointer, "", {numberIn(words[2]), numberIn(words[3])}});
        return;
    }
    requireKeyName(words[1]);
    events.push_back({time, KeyEvent::Kind::Press, words[1]});
    events.push_back({words.size() == 3 ? time + numberIn(words[2]) : time, KeyEvent::Kind::Release, words[1]});
}

}  // namespace

void requireKeyName(const std::string& name) {
    std::string_view rest = name;
    if (rest.starts_with("Shift+")) rest.remove_prefix(std::string_view("Shift+").size());
    const bool isWithCtrl = rest.starts_with("Ctrl+") && isLetter(rest.substr(std::string_view("Ctrl+").size()));
    if (!isWithCtrl && !isPlainKey(rest))
        throw std::runtime_error(fmt::format("unknown key {}{}", inQuotes(name), hintFor(std::string(rest))));
}

std::vector<KeyEvent> readKeyScript(const fs::path& file) {
    std::string text = readSceneText(file, Disk());
    if (text.starts_with(byteOrderMark)) text.erase(0, byteOrderMark.size());
    std::istringstream lines(text);
    std::vector<KeyEvent> events;
    std::size_t number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        try {
            addEventsOf(line, events);
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("{}:{}: {}", toText(file), number, error.what()));
        }
    }
    std::stable_sort(events.begin(), events.end(),
                     [](const KeyEvent& a, const KeyEvent& b) { return a.time < b.time; });
    return events;
}

}  // namespace mirrorlab
