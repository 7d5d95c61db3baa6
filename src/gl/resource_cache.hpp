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
        if (found == entries_.end()) found = entries_.emplace(&source, Entry{source.shared_from_this(), make()}).first;
        return found->second.made;
    }

    void clear() { entries_.clear(); }

private:
    struct Entry {
        std::shared_ptr<const Source> source;
        Made made;
    };
    std::unordered_map<const Source*, Entry> entries_;
};

}  // namespace mirrorlab
