#pragma once

#include <future>

#include "io/load_log.hpp"
#include "scene/scene.hpp"

namespace mirrorlab {

/// Makes the levels of detail that a scene's large meshes await, on another thread, while the window shows them
/// without.
class LateDetail {
public:
    void start(const LoadLog& log);
    /// If they are ready, they take the place of the meshes in both. Returns whether they did.
    bool deliver(LoadLog& log, Scene& scene);

private:
    using Meshes = std::map<std::shared_ptr<const Mesh>, std::shared_ptr<const Mesh>>;

    std::future<Meshes> work_;
};

}  // namespace mirrorlab
