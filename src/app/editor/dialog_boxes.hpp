#pragma once

#include "app/editor/panel_context.hpp"

namespace mirrorlab {

void showQuestion(PanelContext& context, const Question& question);

class FileChooser {
public:
    /// `start` is the folder that it opens in, until the user has gone to another.
    void show(PanelContext& context, const FileChoice& choice, const fs::path& start);

private:
    void goTo(const fs::path& folder, const FileChoice& choice);
    void showEntries(PanelContext& context, const FileChoice& choice);
    void take(PanelContext& context, const FileChoice& choice, const fs::path& path);

    fs::path folder_;
    std::vector<fs::path> entries_;
    std::string typed_;
    std::string complaint_;
    bool wantsFocus_ = false;
    bool isDoubleClick_ = false;
};

}  // namespace mirrorlab
