#pragma once

#include <functional>
#include <set>
#include <string>

#include "scene/frame.hpp"

namespace mirrorlab {

/// What the current context's driver can do beyond OpenGL 1.5.
struct Driver {
    std::string name;
    bool framebuffers = false;
    bool shaders = false;
    bool anisotropy = false;
    bool isLlvmpipe = false;  // Mesa's software renderer
    bool combiners = false;   // four texture units with DOT3, and cube maps
    int maxTextureSize = 0;
    std::size_t varyings = 0;  // of four floats each
    std::function<void(const std::string&)> warn;

    /// Loads GL's functions. Throws if the driver is too old.
    static Driver current(std::function<void(const std::string&)> warn);

    Capabilities capabilities() const { return {framebuffers, shaders, combiners, varyings}; }

    /// Returns `has`. The first time that a feature turns out to be missing, it warns.
    bool offers(bool has, const std::string& feature);

    /// Warns with the compiler's log, and does without shaders from then on.
    void giveUpShaders(const std::string& log);

    /// Returns what `draw` gives. If a shader is refused on the way, it calls `draw` once more, to be planned without.
    template <class Draw>
    auto drawAgainIfRefused(const Draw& draw) {
        const Capabilities promised = capabilities();
        auto result = draw();
        if (capabilities() != promised) result = draw();
        return result;
    }

    std::set<std::string> missed;
    bool hasRefusedShader = false;  // which has been said, so their lack needs no further warning
};

}  // namespace mirrorlab
