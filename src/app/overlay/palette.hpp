// The colours of everything that is drawn over the picture.
#pragma once

#include <imgui.h>

namespace mirrorlab {

namespace palette {

inline const ImVec4 panel{0.07F, 0.08F, 0.12F, 1};
inline const ImVec4 text{1, 1, 1, 1};
inline const ImVec4 quiet{0.76F, 0.8F, 0.88F, 1};
inline const ImVec4 dim{0.56F, 0.6F, 0.68F, 1};
inline const ImVec4 accent{1, 0.82F, 0.35F, 1};
inline const ImVec4 alarm{1, 0.62F, 0.55F, 1};
inline const ImVec4 code{0.55F, 1, 0.9F, 1};

}  // namespace palette

}  // namespace mirrorlab
