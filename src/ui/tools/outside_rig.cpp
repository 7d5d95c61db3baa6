#include "ui/tools/outside_rig.hpp"

namespace mirrorlab {

void OutsideRig::keepInView(const Subject& subject) {
    const Camera now = camera();
    const bool wasTurned = placed_ && length(now.forward() - placed_->forward()) > 1e-9;
    if (placed_ && !wasTurned && now.worldToView != placed_->worldToView) isSetByHand_ = true;
    if (isSetByHand_) return;

    const Camera fitted = cameraShowing(subject, placed_ ? -now.forward() : subject.away);
    const bool isTooFar = now.focus > 1.8 * fitted.focus;
    if (placed_ && !wasTurned && !isTooFar && shows(now, subject)) return;
    rig_ = CameraRig(fitted);
    placed_ = camera();
}

}  // namespace mirrorlab
