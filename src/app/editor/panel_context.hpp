#pragma once

#include "ui/commands.hpp"
#include "ui/editing.hpp"

namespace mirrorlab {

/// What the editor's panels work with. They only read the workbench; what they want done waits until they are laid out.
class PanelContext {
public:
    using Action = std::function<void(Workbench&)>;

    PanelContext(const Workbench& workbench, Host& host) : bench(workbench), host_(host) {}

    const SceneSource& source() const { return bench.document.source(); }
    void later(Action action) { actions_.push_back(std::move(action)); }
    /// All edits until the mouse is let go are undone as one.
    void edit(std::function<void(SceneSource&)> change) {
        later([change = std::move(change)](Workbench& workbench) {
            workbench.document.beginUndoGroup();
            mirrorlab::edit(workbench, change);
        });
    }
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

/// For the item before, while the pointer is on it.
void explain(std::string_view meaning);

/// A row to click, whose text is not read for ImGui's ## marks.
bool plainSelectable(const std::string& text, bool isSelected);

}  // namespace mirrorlab
