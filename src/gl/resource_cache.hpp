#pragma once

#include <memory>
#include <unordered_map>

namespace mirrorlab {

/// What has been made from each mesh or image, such as its buffers or its texture. It does not keep the source alive.
template <class Source, class Made>
class ResourceCache {
public:
    template <class Make>
    Made& get(const Source& source, const Make& make) {
        const auto found = entries_.find(&source);
        // If the entry's source is gone, this is a new one that has come to lie at the same address.
        if (found != entries_.end() && !found->second.source.expired()) return found->second.made;

        hasGrown_ = true;
        return entries_.insert_or_assign(&source, Entry{source.weak_from_this(), make()}).first->second.made;
    }

    /// Frees what was made from sources that are gone, such as the meshes of a scene before its last edit.
    /// It looks only if something has been added since it last did, so a steady frame pays nothing.
    void dropUnused() {
        if (!hasGrown_) return;
        std::erase_if(entries_, [](const auto& entry) { return entry.second.source.expired(); });
        hasGrown_ = false;
    }

    void clear() { entries_.clear(); }

private:
    struct Entry {
        std::weak_ptr<const Source> source;
        Made made;
    };

    std::unordered_map<const Source*, Entry> entries_;
    bool hasGrown_ = false;
};

}  // namespace mirrorlab
