#pragma once

#include <optional>

#include "inspect/camera_fit.hpp"
#include "ui/camera_rig.hpp"

namespace mirrorlab {

/// A camera outside the scene that keeps its subject in the picture. The user may turn it. Once they zoom or slide it,
/// it stays where they put it.
class OutsideRig {
public:
    /// For the mouse to steer.
    CameraRig& steering() { return rig_; }
    Camera camera() const { return rig_.camera(); }

    /// It moves only if it must, so that the picture is calm.
    void keepInView(const Subject& subject);

private:
    CameraRig rig_;
    std::optional<Camera> placed_;  // where `keepInView` last left it
    bool isSetByHand_ = false;
};

}  // namespace mirrorlab
