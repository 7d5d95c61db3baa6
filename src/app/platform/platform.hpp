// What each operating system does in its own way. platform_posix.cpp and platform_windows.cpp each have all of it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "mirrorlab/vector.hpp"

namespace mirrorlab {

/// To be called first. From then on, a program that is interrupted deletes its half-written files.
void prepareProcess();

std::filesystem::path programPath();

/// For what the program keeps from one run to the next. It may not exist yet. Empty if the user has no home.
std::filesystem::path stateFolder();
/// Makes that file and locks it, until the result is destroyed or the program ends in any way. Null if it is locked.
std::shared_ptr<void> lockFile(const std::filesystem::path& file);
/// Changes whenever the file is written, however soon after the last time.
std::uint64_t writeTimeOf(const std::filesystem::path& file);

inline constexpr std::size_t largeStackBytes = std::size_t{64} << 20;

/// For reading models, which recurses once for each level of their hierarchy. A thread's usual stack is too small.
void callOnLargeStack(const std::function<void()>& function);

/// How large a window's picture can be, on a screen of that size.
Vec2 roomOnDesktop(Vec2 screen);

/// How much larger than usual the user wants windows and text to be: 2 for a scaling of 200%.
double desktopScale();

/// Call this from GLUT's close callback, so that another window can be opened afterwards.
void prepareWindowToClose();

/// The TrueType or OpenType file of the font that the system uses for plain text. Empty if there is none.
std::vector<unsigned char> systemFont();

/// A file's name as one word of a command, in which the system's shell finds nothing to run.
std::string quotedForShell(const std::string& name);

/// How to build and start the program that `mirrorlab new` has written into that folder.
std::string adviceOnBuilding(const std::filesystem::path& folder);

bool errorsGoToTerminal();

/// If the console would vanish with the program, as after a double click, waits until its message has been read.
void letErrorBeRead();

/// What to do when no window can be opened.
extern const char* const adviceWithoutDisplay;

}  // namespace mirrorlab
