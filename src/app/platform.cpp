#include "app/platform.hpp"

#include <array>
#include <csignal>
#include <cstdint>
#include <cstdio>

#if defined(_WIN32)
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif
#if defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace mirrorlab {
namespace {

std::filesystem::path programPath() {
#if defined(_WIN32)
    std::array<wchar_t, 4096> path{};
    GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size()));
    return path.data();
#elif defined(__APPLE__)
    std::array<char, 4096> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::weakly_canonical(path.data());
#else
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

}  // namespace

std::filesystem::path shippedScenePath(std::string_view name) {
    const std::filesystem::path installed = programPath().parent_path().parent_path() / "share/mirrorlab/models";
    const std::filesystem::path folder =
        std::filesystem::is_directory(installed) ? installed : MIRRORLAB_SOURCE_DIR "/models";
    return (folder / name).concat(".toml");
}

bool errorsGoToTerminal() {
#if defined(_WIN32)
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

void surviveFullFiles() {
#if defined(SIGXFSZ)
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

}  // namespace mirrorlab
