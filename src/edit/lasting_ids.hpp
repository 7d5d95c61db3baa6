// An object's index and its generated name both change when an earlier object is deleted. These ids do not.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// The number that an [[object]] table keeps for as long as its scene is open.
using TableId = std::size_t;

/// Means the same object after any edit, undo or redo.
struct LastingId {
    TableId table = 0;
    std::string partName;  // empty, unless the object is a part of that table's model

    bool operator==(const LastingId&) const = default;
    bool operator<(const LastingId& other) const {
        return table != other.table ? table < other.table : partName < other.partName;
    }
};

/// The id of each [[object]] table of one text, in the text's order. Copies share one list, so the undo history can
/// keep a copy for each step.
class TableIds {
public:
    /// `objects` is what was read from that text.
    LastingId lastingIdOf(const Hierarchy& objects, ObjectId id) const;
    /// `noObject`, if that text has no such object.
    ObjectId find(const Hierarchy& objects, const LastingId& wanted) const;

    /// The ids after an edit, which removed the tables at the sorted places `removed` and may have appended others.
    /// `objects` was read from the new text. Each new table takes `nextId`, which then counts up.
    TableIds afterEdit(std::span<const ObjectId> removed, const Hierarchy& objects, TableId& nextId) const;

private:
    std::shared_ptr<const std::vector<TableId>> ids_ = std::make_shared<const std::vector<TableId>>();
};

}  // namespace mirrorlab
