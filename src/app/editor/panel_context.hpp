#pragma once

#include "ui/commands.hpp"
#include "ui/editing.hpp"

namespace mirrorlab {

/// What the parts of the editor's panel are given to work with. A part that changed the scene would pull it from under
/// those that follow. So they only read the workbench, and what they want done waits until all are laid out.
class PanelContext {
public:
    using Action = std::function<void(Workbench&)>;

    PanelContext(const Workbench& workbench, Host& host) : bench(workbench), host_(host) {}

    const SceneSource& source() const { return bench.session.source(); }
    void later(Action action) { actions_.push_back(std::move(action)); }
    /// As part of a drag, so all the edits until the mouse is let go are undone as one.
    void edit(EditSession::TextEdit change);
    /// Does what that key does, later.
    void run(std::string_view key);
    /// A button that does what that key does.
    void commandButton(const char* label, std::string_view key);

    std::vector<Action> takeActions() { return std::exchange(actions_, {}); }

    const Workbench& bench;

    /// What is in the field that is being typed in. It goes into the file when that field is left.
    struct Typing {
        Address address;
        std::string text{};
        std::vector<double> numbers{};
    };
    std::optional<Typing> typing;
    bool isInNumberField = false;

private:
    Host& host_;
    std::vector<Action> actions_;
};

/// Gives the item before it a tooltip.
void showTooltip(std::string_view text);

/// Calls `showRow` for those rows of a list that are in sight.
void forRowsInSight(std::size_t count, const std::function<void(std::size_t)>& showRow);

/// A row to click. Dear ImGui gives ## in a label a meaning, but here the text is shown as it is.
/// With no `width`, it fills its line.
bool plainSelectable(const std::string& text, bool isSelected, float width = 0);

}  // namespace mirrorlab
