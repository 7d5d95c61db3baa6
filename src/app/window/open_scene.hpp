#pragma once

#include <functional>
#include <utility>

#include "app/options.hpp"
#include "ui/workbench.hpp"

namespace mirrorlab {

/// The file that the workbench shows. It loads it again when it, or a file that it uses, is saved.
class OpenScene {
public:
    /// Is told what is being loaded, if that is slow.
    using Announce = std::function<void(const std::string&)>;

    /// Throws if the first file cannot be loaded.
    OpenScene(Workbench& bench, Options options, Announce announce);

    // On an error these keep the last good scene, and put the message on the workbench.
    void open(const fs::path& file);
    void switchUpAxis();
    /// To be called a few times a second. Returns whether it loaded anything.
    bool reloadIfSaved();

    /// Whether the workbench has been given another scene since this was last asked.
    bool takeChange() { return std::exchange(changed_, false); }

private:
    using Stamps = std::map<fs::path, std::pair<std::uint64_t, std::uintmax_t>>;

    void load(const Options& options, LoadLog& log);
    bool tryToLoad(const Options& options);
    void watch(const LoadLog& log);
    Stamps currentStamps() const;

    Workbench& bench_;
    Options options_;
    Announce announce_;
    Settings fileSettings_;
    UpAxis up_ = UpAxis::Y;
    Stamps loadedStamps_, lastStamps_;
    bool changed_ = false;
};

}  // namespace mirrorlab
