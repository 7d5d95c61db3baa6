// One field for each key that io/scene/scene_keys.cpp declares.
#pragma once

#include "app/editor/panel_context.hpp"
#include "io/scene/scene_keys.hpp"

namespace mirrorlab {

/// A table of the scene file, which may not be there yet.
struct Table {
    Address address;
    /// What must be done to the text before a key can be set.
    std::function<void(SceneSource&)> prepare = [](SceneSource&) {};
    /// By key: what holds without it, where that is not the key's standard.
    std::map<std::string_view, std::vector<double>> inherited{};
};

/// Starts a row with a key's name, which is dim unless the file has the key.
void beginRow(const Key& key, bool isWritten);

/// A row with the field that suits the key's type, and a button that takes the key out of the file.
void keyField(PanelContext& context, const Table& table, const Key& key);

/// Gives the text once it has been typed in full.
std::optional<std::string> textField(PanelContext& context, const Address& address, std::string text);

}  // namespace mirrorlab
