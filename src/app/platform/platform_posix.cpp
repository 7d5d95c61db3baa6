#include <GL/glx.h>
#include <fontconfig/fontconfig.h>
#include <pthread.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <future>
#include <ios>
#include <iterator>
#include <memory>
#include <new>
#include <span>
#include <string_view>
#include <system_error>

#include "app/platform/platform.hpp"
#include "io/files.hpp"
#include "text/text.hpp"
// This comes last, because it makes macros of min and max.
#include <X11/Xlibint.h>

namespace mirrorlab {

void prepareProcess() {
    std::signal(SIGXFSZ, SIG_IGN);  // a write past the limit on a file's size is then an error that can be reported

    const auto tidyUpAndEnd = [](int signal) {
        abandonDrafts();
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    };
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
        const bool wasIgnored = std::signal(signal, tidyUpAndEnd) == SIG_IGN;  // as under nohup
        if (wasIgnored) std::signal(signal, SIG_IGN);
    }
    std::atexit([] { abandonDrafts(); });  // Xlib calls exit when the display is lost
}

std::filesystem::path programPath() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

std::filesystem::path stateFolder() {
    const char* state = std::getenv("XDG_STATE_HOME");
    if (state != nullptr && *state == '/') return std::filesystem::path(state) / "mirrorlab";
    const char* home = std::getenv("HOME");
    return home != nullptr ? std::filesystem::path(home) / ".local/state/mirrorlab" : "";
}

std::shared_ptr<void> lockFile(const std::filesystem::path& file) {
    std::FILE* stream = std::fopen(file.c_str(), "a");
    if (stream == nullptr) return nullptr;
    std::shared_ptr<void> lock(stream, [stream](void*) { std::fclose(stream); });
    return flock(fileno(stream), LOCK_EX | LOCK_NB) == 0 ? lock : nullptr;
}

std::uint64_t writeTimeOf(const std::filesystem::path& file) {
    std::error_code missing;  // has a time of its own
    return static_cast<std::uint64_t>(std::filesystem::last_write_time(file, missing).time_since_epoch().count());
}

void callOnLargeStack(const std::function<void()>& function) {
    std::packaged_task<void()> task(function);
    const auto run = [](void* pointer) -> void* {
        (*static_cast<std::packaged_task<void()>*>(pointer))();
        return nullptr;
    };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, largeStackBytes);
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, run, &task);
    pthread_attr_destroy(&attributes);
    if (error != 0) throw std::bad_alloc();
    pthread_join(thread, nullptr);
    task.get_future().get();
}

Vec2 roomOnDesktop(Vec2 screen) { return screen; }

double desktopScale() {
    const std::unique_ptr<Display, decltype(&XCloseDisplay)> display(XOpenDisplay(nullptr), XCloseDisplay);
    const char* dotsPerInch = display ? XGetDefault(display.get(), "Xft", "dpi") : nullptr;
    return dotsPerInch != nullptr ? std::strtod(dotsPerInch, nullptr) / 96 : 1;
}

/// freeglut closes the display with a context still current. Mesa then frees that context after the display's
/// shared-memory extension has gone, and the next window may die of an X error. Xlib calls the newest hook first.
void prepareWindowToClose() {
    Display* display = glXGetCurrentDisplay();
    if (display == nullptr) return;
    const auto releaseContext = [](Display* closing, XExtCodes*) { return glXMakeCurrent(closing, None, nullptr); };
    XESetCloseDisplay(display, XAddExtension(display)->extension, releaseContext);
}

std::vector<unsigned char> systemFont() {
    // Asking for a Polish and a Russian letter passes over the fonts that have only a few.
    const auto* name = reinterpret_cast<const FcChar8*>("sans-serif:charset=142 416");
    const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(FcNameParse(name), FcPatternDestroy);
    FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());

    FcResult result{};
    const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts(
        FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
    if (!fonts) return {};
    for (FcPattern* font : std::span(fonts->fonts, static_cast<std::size_t>(fonts->nfont))) {
        FcChar8* file = nullptr;
        if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch) continue;
        const std::string_view path = reinterpret_cast<const char*>(file);
        if (!path.ends_with(".ttf") && !path.ends_with(".otf")) continue;
        std::ifstream stream(path.data(), std::ios::binary);
        return {std::istreambuf_iterator<char>(stream), {}};
    }
    return {};
}

std::string quotedForShell(const std::string& name) {
    std::string word = printable(name, name.size());
    replaceAll(word, "'", "'\\''");
    return "'" + word + "'";
}

std::string adviceOnBuilding(const std::filesystem::path& folder) {
    return "To build it, which takes a few minutes the first time, and to start it:\n\n  cd " +
           quotedForShell(toText(folder)) + "\n  cmake -B build\n  cmake --build build -j 4\n  build/game\n";
}

bool errorsGoToTerminal() { return isatty(STDERR_FILENO) != 0; }

void letErrorBeRead() {}

const char* const adviceWithoutDisplay =
    "It needs a desktop with OpenGL (over ssh, try ssh -X). For a picture without one: mirrorlab render -o picture.png";

}  // namespace mirrorlab
