#pragma once

#include <memory>
#include <unordered_map>

namespace mirrorlab {

/// What has been made from each mesh or image. It keeps its sources alive, so that an address is never reused.
template <class Source, class Made>
class ResourceCache {
public:
    template <class Make>
    Made& get(const Source& source, const Make& make) {
        auto found = entries_.find(&source);
        if (found == entries_.end()) {
            if (entries_.size() >= nextSweep_) sweep();
            found = entries_.emplace(&source, Entry{source.shared_from_this(), make()}).first;
        }
        return found->second.made;
    }

    void clear() { entries_.clear(); }

private:
    /// Drops what nobody else has any more, such as the meshes that were made for earlier frames.
    void sweep() {
        std::erase_if(entries_, [](const auto& entry) { return entry.second.source.use_count() == 1; });
        nextSweep_ = 2 * entries_.size() + 16;
    }

    struct Entry {
        std::shared_ptr<const Source> source;
        Made made;
    };
    std::unordered_map<const Source*, Entry> entries_;
    std::size_t nextSweep_ = 0;
};

}  // namespace mirrorlab
