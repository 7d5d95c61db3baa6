#include "gl/enlarger.hpp"

#include "gl/pipeline.hpp"
#include "gl/program.hpp"
#include "gl/textures.hpp"
#include "shader_sources.hpp"

namespace mirrorlab {

Enlarger::Enlarger(Driver& driver)
    : program_(linkProgram(driver, "#version 120\n", enlargeVertexSource, enlargeFragmentSource)) {}

void Enlarger::enlarge(const Canvas& from, const Canvas& to) const {
    if (!program_) {
        to.stretch(from);
        return;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, colorOnly_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, to.colorTexture(), 0);
    glViewport(0, 0, to.viewport().width, to.viewport().height);
    TranscribedGl gl;
    applyState(gl, PipelineState(), nullptr);

    glBindTexture(GL_TEXTURE_2D, from.colorTexture());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    setWrap(GL_TEXTURE_2D, GL_CLAMP_TO_EDGE);
    glUseProgram(program_->name());
    glRectf(-1, -1, 1, 1);
    glUseProgram(0);
}

}  // namespace mirrorlab
