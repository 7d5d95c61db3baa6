#include <process.h>
#include <windows.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <new>
#include <string>

#include "app/platform/platform.hpp"
#include "io/files.hpp"
#include "text/text.hpp"

// On a laptop with two graphics cards, NVIDIA's and AMD's drivers look for these, and then use the stronger card.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;
}

namespace mirrorlab {

namespace {

/// For Ctrl+C, or a console that is closed. Windows calls it on a thread of its own, and then ends the program.
BOOL WINAPI tidyUp(DWORD /*event*/) {
    for (int tries = 0; tries < 100 && !abandonDrafts(); ++tries) Sleep(20);
    return FALSE;
}

}  // namespace

void prepareProcess() {
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);  // the manifest does the same for the arguments
    std::atexit([] { SetConsoleOutputCP(codePage); });
    SetConsoleCtrlHandler(tidyUp, TRUE);
}

std::filesystem::path programPath() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

std::filesystem::path stateFolder() {
    const wchar_t* local = _wgetenv(L"LOCALAPPDATA");
    return local != nullptr ? std::filesystem::path(local) / "mirrorlab" : "";
}

std::shared_ptr<void> lockFile(const std::filesystem::path& file) {
    constexpr DWORD sharedWithNobody = 0;
    HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, sharedWithNobody, nullptr, OPEN_ALWAYS,
                                FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return nullptr;
    return {handle, [](HANDLE open) { CloseHandle(open); }};
}

std::uint64_t writeTimeOf(const std::filesystem::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA data{};  // MinGW's std::filesystem counts whole seconds only
    GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &data);
    return std::uint64_t{data.ftLastWriteTime.dwHighDateTime} << 32 | data.ftLastWriteTime.dwLowDateTime;
}

void callOnLargeStack(const std::function<void()>& function) {
    std::packaged_task<void()> task(function);
    const auto run = [](void* pointer) -> unsigned {
        (*static_cast<std::packaged_task<void()>*>(pointer))();
        return 0;
    };
    const auto thread = reinterpret_cast<HANDLE>(
        _beginthreadex(nullptr, unsigned{largeStackBytes}, run, &task, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr));
    if (thread == nullptr) throw std::bad_alloc();
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
    task.get_future().get();
}

Vec2 roomOnDesktop(Vec2 /*screen*/) {
    // Less the task bar and the window's title.
    return {static_cast<double>(GetSystemMetrics(SM_CXFULLSCREEN)),
            static_cast<double>(GetSystemMetrics(SM_CYFULLSCREEN))};
}

double desktopScale() {
    HDC screen = GetDC(nullptr);
    const int dotsPerInch = GetDeviceCaps(screen, LOGPIXELSY);
    ReleaseDC(nullptr, screen);
    return dotsPerInch / 96.0;
}

void prepareWindowToClose() {}

std::vector<unsigned char> systemFont() {
    NONCLIENTMETRICSW metrics{};
    metrics.cbSize = sizeof metrics;
    SystemParametersInfoW(SPI_GETNONCLIENTMETRICS, sizeof metrics, &metrics, 0);

    // Windows in Chinese or Japanese keeps its message font in a collection, whose members are no whole files.
    constexpr DWORD collectionTag = 0x66637474;  // "ttcf"
    LOGFONTW segoe = metrics.lfMessageFont;
    lstrcpyW(segoe.lfFaceName, L"Segoe UI");
    std::vector<unsigned char> file;
    for (const LOGFONTW& wanted : {metrics.lfMessageFont, segoe}) {
        HDC device = CreateCompatibleDC(nullptr);
        HFONT font = CreateFontIndirectW(&wanted);
        SelectObject(device, font);
        const DWORD size = GetFontData(device, 0, 0, nullptr, 0);
        if (file.empty() && size != GDI_ERROR && GetFontData(device, collectionTag, 0, nullptr, 0) == GDI_ERROR) {
            file.resize(size);
            GetFontData(device, 0, 0, file.data(), size);
        }
        DeleteDC(device);
        DeleteObject(font);
    }
    return file;
}

std::string quotedForShell(const std::string& name) {
    // Double quotes suit both cmd and PowerShell. But in them PowerShell acts on $ and `, and ends at a curly quote.
    const std::string text = printable(name, name.size());
    const auto holds = [&](const char* part) { return text.find(part) != std::string::npos; };
    const auto special = {"$", "`", "\"", "“", "”", "„"};
    if (std::none_of(special.begin(), special.end(), holds)) return '"' + text + '"';

    // Its single quotes are safe, once those in the name are doubled.
    std::string word = text;
    for (const std::string quote : {"'", "‘", "’", "‚", "‛"}) replaceAll(word, quote, quote + quote);
    return "'" + word + "'";
}

std::string adviceOnBuilding(const std::filesystem::path& folder) {
    return "In Visual Studio, choose File > Open > Folder, and open " + toText(std::filesystem::absolute(folder)) +
           ".\nChoose the preset 'windows', and start game.exe. The first build takes long, because vcpkg builds the "
           "libraries.\n";
}

bool errorsGoToTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

void letErrorBeRead() {
    DWORD process = 0;
    if (!errorsGoToTerminal() || GetConsoleProcessList(&process, 1) != 1) return;
    std::fputs("Press Enter to close.", stderr);
    std::getchar();
}

const char* const adviceWithoutDisplay = "Install your graphics card's driver from its maker.";

}  // namespace mirrorlab
