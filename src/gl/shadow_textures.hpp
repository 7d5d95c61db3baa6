#pragma once

#include <deque>
#include <map>

#include "gl/gl.hpp"
#include "plan/shadows/shadow_map.hpp"
#include "scene/image.hpp"

namespace mirrorlab {

/// A depth texture for each shadow tile of a frame. The camera and each face of a cube map want other sizes for the
/// same tile, and making a texture is slow on a graphics card. So one of the wrong size is put by, for the next frame.
class ShadowTextures {
public:
    /// Drawing goes into it from now on. A smooth one mixes four comparisons, which antialiases the edge.
    void beginDrawing(std::size_t tile, const ShadowMap& map, bool isSmooth);
    /// To the active unit. A lookup gives 1 where the light reaches, and 0 in shadow.
    void bind(std::size_t tile) const { glBindTexture(GL_TEXTURE_2D, entries_.at(tile).texture.name()); }
    Samples<float> read(std::size_t tile) const;
    void clear() {
        entries_.clear();
        spares_.clear();
    }

private:
    struct Format {
        int width = 0, height = 0;
        bool isSmooth = false;
        bool startsDark = false;

        bool operator==(const Format&) const = default;
    };

    struct Entry {
        GlTexture texture;
        GlFramebuffer framebuffer;
        Format format;

        /// Leaves its framebuffer bound.
        explicit Entry(const Format& wanted);
    };

    /// A spare one if there is one, or else a new one.
    Entry take(const Format& format);
    void putBy(Entry entry);

    std::map<std::size_t, Entry> entries_;
    std::deque<Entry> spares_;  // the oldest first
};

}  // namespace mirrorlab
