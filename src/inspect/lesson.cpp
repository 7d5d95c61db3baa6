#include "inspect/lesson.hpp"

namespace mirrorlab {

std::span<const LessonStage> lessonStages() {
    static const std::vector<LessonStage> stages{
        {"The objects alone",
         "An ordinary scene, lit and depth tested. There is no floor yet.",
         {"glEnable(GL_DEPTH_TEST)", "glEnable(GL_LIGHTING)"},
         {"reflections=false", "mirror_surface=false", "blending=false", "stencil=false", "face_culling=false",
          "mirror_winding=false", "mirror_lights=false", "clip_plane=false", "bounces=1", "mask=off"}},
        {"Draw them twice",
         "A reflection is only a copy. Negating y turns it upside down, under the place where the floor will be.",
         {"glScalef(1, -1, 1)"},
         {"reflections=true"}},
        {"Add the floor",
         "An opaque floor hides the copy, except where it sticks out past the edge.",
         {"glDrawElements(GL_TRIANGLES, ...)"},
         {"mirror_surface=true"}},
        {"Blend the floor",
         "With an alpha of 1 - reflectivity, the floor lets the copy show through. But the copy still spills off the "
         "edge.",
         {"glEnable(GL_BLEND)", "glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)"},
         {"blending=true"}},
        {"Confine it with the stencil",
         "The floor is first drawn into the stencil buffer, with colour writes off. The copy then passes only where "
         "the stencil is set.",
         {"glColorMask(0, 0, 0, 0)", "glStencilOp(GL_KEEP, GL_KEEP, GL_INCR)", "glStencilFunc(GL_EQUAL, 1, 0xFF)"},
         {"stencil=true"}},
        {"Cull back faces",
         "Culling saves half the triangles. But a reflection runs every triangle the other way round, so the copy "
         "loses its front faces instead, and turns inside out.",
         {"glEnable(GL_CULL_FACE)", "glCullFace(GL_BACK)"},
         {"face_culling=true"}},
        {"Flip the winding",
         "Inside a mirror, clockwise is the front. The copy is solid again, but still lit as if it stood under the "
         "floor.",
         {"glFrontFace(GL_CW)"},
         {"mirror_winding=true"}},
        {"Mirror the lights",
         "GL moves a light by the matrix of the moment. Placed again after the flip, it lights the copy just as it "
         "lights the original.",
         {"glLightfv(GL_LIGHT0, GL_POSITION, position)"},
         {"mirror_lights=true"}},
        {"Clip at the floor",
         "Whatever lies under the floor has been flipped up above it. A clip plane on the mirror removes it.",
         {"glClipPlane(GL_CLIP_PLANE0, floor)", "glEnable(GL_CLIP_PLANE0)"},
         {"clip_plane=true"}},
        {"Mirrors in mirrors",
         "A reflection is just another view, and may see mirrors itself. The stencil counts how many mirrors deep each "
         "pixel is.",
         {"glStencilFunc(GL_EQUAL, level, 0xFF)", "glStencilOp(GL_KEEP, GL_KEEP, GL_DECR)"},
         {"bounces=4"}},
    };
    return stages;
}

Settings settingsAtStage(std::size_t stage, Settings settings) {
    for (const LessonStage& reached : lessonStages().first(stage + 1))
        for (const std::string_view assignment : reached.assignments) applyAssignment(settings, assignment);
    return settings;
}

}  // namespace mirrorlab
