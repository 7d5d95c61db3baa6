#include "ui/switch_message.hpp"

#include "plan/frame_plan.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// The triangles that are left for GL to fill with colour. Testing every polygon gives the exact number.
std::size_t trianglesFilled(Frame frame, bool faceCulling) {
    frame.settings.faceCulling = faceCulling;
    frame.settings.visibility = Visibility::Polygons;
    frame.settings.shadows = false;
    std::size_t triangles = 0;
    for (const Step& step : planFrame(frame).steps) {
        if (!step.state.writeColor || step.kind == StepKind::Sky) continue;
        for (const Draw& draw : step.draws()) triangles += draw.triangles.count();
    }
    return triangles;
}

bool hasOneSidedSurface(const Hierarchy& objects) {
    for (ObjectId id = 0; id < objects.size(); ++id)
        if (objects[id].mesh && objects[id].material->oneSided) return true;
    return false;
}

/// Face culling saves work and should change nothing else, so there is only a number to look at.
std::string effectOfCulling(const Frame& frame) {
    const bool culls = frame.settings.faceCulling;
    std::string effect = "No pixel changes, because front faces hide them anyway.";
    if (hasOneSidedSurface(frame.objects())) effect = "Only one-sided walls change; front faces hide the rest anyway.";
    if (!frame.settings.mirrorWinding)
        effect = "The winding is not flipped, so culling takes the wrong faces of the copy.";
    return fmt::format("{} Triangles: {} before, {} now.", effect, withCommas(trianglesFilled(frame, !culls)),
                       withCommas(trianglesFilled(frame, culls)));
}

}  // namespace

std::string stateOf(const Setting& setting, const Settings& settings) {
    if (setting.type != Setting::Type::Switch) return setting.valueIn(settings);
    return setting.get(settings) != 0 ? "on" : "off";
}

Message messageAfterSwitching(const Setting& setting, const Frame& frame) {
    const Explanation& explanation = setting.explanationIn(frame.settings);
    Message message{fmt::format("{}: {}", setting.label, stateOf(setting, frame.settings)),
                    std::string(explanation.lookFor), std::string(explanation.call)};
    if (setting.name == "face_culling") message.explanation += ' ' + effectOfCulling(frame);
    return message;
}

}  // namespace mirrorlab
