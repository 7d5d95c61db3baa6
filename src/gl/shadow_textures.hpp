#pragma once

#include <map>

#include "gl/gl.hpp"
#include "plan/shadows/shadow_map.hpp"
#include "scene/image.hpp"

namespace mirrorlab {

/// A depth texture for each shadow tile of a frame.
class ShadowTextures {
public:
    /// Drawing goes into it from now on. A smooth one mixes four comparisons, which antialiases the edge.
    void beginDrawing(std::size_t tile, const ShadowMap& map, bool isSmooth);
    /// To the active unit. A lookup gives 1 where the light reaches, and 0 in shadow.
    void bind(std::size_t tile) const { glBindTexture(GL_TEXTURE_2D, entries_.at(tile).texture.name()); }
    Samples<float> read(std::size_t tile) const;
    void clear() { entries_.clear(); }

private:
    struct Entry {
        GlTexture texture;
        GlFramebuffer framebuffer;
        int width = 0, height = 0;
        bool isSmooth = false;
    };

    std::map<std::size_t, Entry> entries_;
};

}  // namespace mirrorlab
