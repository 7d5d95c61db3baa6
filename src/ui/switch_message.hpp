#pragma once

#include "scene/frame.hpp"
#include "ui/message.hpp"

namespace mirrorlab {

/// "on", "off", or the name of the setting's value.
std::string stateOf(const Setting& setting, const Settings& settings);

/// Explains a setting that has just been given the value that it has in the frame.
Message messageAfterSwitching(const Setting& setting, const Frame& frame);

}  // namespace mirrorlab
