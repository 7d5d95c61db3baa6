#include "inspect/ray/ray_text.hpp"

#include <algorithm>
#include <cmath>

#include "text/text.hpp"

namespace mirrorlab {
namespace {

using RowKind = RayRow::Kind;

/// Of a longer way, the rest are summed up in one row.
constexpr std::size_t mostMirrorsListed = 4;

std::string shortName(ObjectId id, const Scene& scene) { return printable(scene.objects[id].name, 24); }

std::string channelsOf(Color color) { return fmt::format("{:.2f}  {:.2f}  {:.2f}", color.r, color.g, color.b); }

std::string whyItEnds(const RayPath& path, const Settings& settings) {
    switch (path.ending) {
        case RayEnd::BackOfMirror: return "The back of a mirror is a plain surface.";
        case RayEnd::CurvedMirror: return "A curved mirror shows a cube map, with no stencil.";
        case RayEnd::MirrorWithoutView:
            return settings.reflections ? "No bounce is left, so this mirror is a plain surface."
                                        : "Reflections are off, so this mirror is a plain surface.";
        default: return "";
    }
}

void addMirrorRows(std::vector<RayRow>& rows, const RayPath& path, const Scene& scene) {
    const std::size_t listed = std::min(path.bounces.size(), mostMirrorsListed);
    for (std::size_t i = 0; i < listed; ++i) {
        const Bounce& bounce = path.bounceInOrder(i);
        rows.push_back({RowKind::Plain, shortName(bounce.mirror, scene),
                        fmt::format("{:.0f}\u00B0 in and out, r = {:.2f}", bounce.angle.value, bounce.reflectivity),
                        std::to_string(i + 1)});
    }
    if (listed < path.bounces.size())
        rows.push_back({RowKind::Plain, "and " + countOf(path.bounces.size() - listed, "more mirror")});
}

void addSumRows(std::vector<RayRow>& rows, const RayPath& path, const ColorSum& sum, const Scene& scene) {
    const auto addTerm = [&](const ColorTerm& term, const std::string& name) {
        const std::string_view sign = rows.back().kind == RowKind::Heading ? "" : "+ ";
        rows.push_back({RowKind::Plain, fmt::format("{}{:.2f} \u00D7 {}", sign, term.share, name),
                        channelsOf(term.color), "", term.color});
    };
    rows.push_back({RowKind::Heading, "Its colour", "red, green, blue"});
    ColorTerm rest{0, black};
    for (std::size_t i = 0; i + 1 < sum.terms.size(); ++i) {
        const ColorTerm& term = sum.terms[i];
        if (i < mostMirrorsListed) {
            addTerm(term, shortName(term.object, scene));
        } else if (term.share > 0) {
            rest.share += term.share;
            rest.color = mix(rest.color, term.color, term.share / rest.share);
        }
    }
    if (sum.terms.size() > mostMirrorsListed + 1) addTerm(rest, "the others");
    addTerm(sum.terms.back(), nameOfEnd(path, scene));

    const Color total = sum.total();
    const Color drawn = sum.drawn;
    rows.push_back({RowKind::Total, "= the pixel", channelsOf(total), "", total});
    if (std::max({std::abs(total.r - drawn.r), std::abs(total.g - drawn.g), std::abs(total.b - drawn.b)}) > 0.03F) {
        rows.push_back({RowKind::Plain, "but GL draws", channelsOf(drawn), "", drawn});
        rows.push_back({RowKind::Note, "The sum leaves out edges, holes and blur."});
    }
}

std::vector<RayRow> rowsOfBeam(const FollowedRay& ray, const Scene& scene) {
    const RayPath& path = ray.path;
    const Light light = scene.light(path.light);
    std::vector<RayRow> rows{{RowKind::Heading, fmt::format("A beam at pixel {}, {}", ray.pixel.x, ray.pixel.y),
                              fmt::format("{} of {}", ray.beam, ray.beamCount)},
                             {RowKind::Plain, "Leaves " + nameOfEnd(path, scene)}};
    addMirrorRows(rows, path, scene);
    rows.push_back({RowKind::Plain, "Lights " + shortName(path.object, scene)});

    rows.push_back({RowKind::Heading, "Its light", "red, green, blue"});
    rows.push_back({RowKind::Plain, nameOfEnd(path, scene), channelsOf(light.color), "", light.color});
    double share = 1;
    const auto addFactor = [&](double factor, std::string_view reason) {
        rows.push_back({RowKind::Plain, fmt::format("\u00D7 {:.2f} for {}", factor, reason)});
        share *= factor;
    };
    double reflected = 1;
    for (const Bounce& bounce : path.bounces) reflected *= bounce.reflectivity;
    addFactor(reflected, countOf(path.bounces.size(), "mirror"));
    const double strength = (light * path.unfolding(path.bounces.size())).strengthAt(path.start);
    if (strength < 1) addFactor(strength, light.spot ? "the distance and the cone" : "the distance");
    addFactor(dot(path.normal, normalized(path.bounces.front().point - path.start)), "the slant of the surface");
    const Color added = light.color * toShare(share);
    rows.push_back({RowKind::Total, "= the light added", channelsOf(added), "", added});
    return rows;
}

}  // namespace

std::string nameOfEnd(const RayPath& path, const Scene& scene) {
    if (path.isBeam()) {
        const Light& light = scene.lights[path.light];
        if (light.spot) return "the spot";
        return light.source.isPoint() ? "the lamp" : "the sun";
    }
    if (path.object != noObject) return shortName(path.object, scene);
    return scene.sky ? "the sky" : "the background";
}

std::vector<RayRow> rowsOf(const FollowedRay& ray, const Frame& frame, const DrawPicture& draw) {
    const Scene& scene = *frame.scene;
    const RayPath& path = ray.path;
    if (path.isBeam()) return rowsOfBeam(ray, scene);
    std::vector<RayRow> rows{
        {RowKind::Heading, fmt::format("Pixel {}, {}", ray.pixel.x, ray.pixel.y),
         frame.settings.stencil ? fmt::format("stencil level {}", path.bounces.size()) : "the stencil is off"}};
    addMirrorRows(rows, path, scene);
    rows.push_back(
        {RowKind::Plain, (path.bounces.empty() ? "Meets no mirror; ends on " : "Ends on ") + nameOfEnd(path, scene)});
    if (const std::string why = whyItEnds(path, frame.settings); !why.empty()) rows.push_back({RowKind::Note, why});
    addSumRows(rows, path, colorSumOf(path, frame, draw), scene);
    return rows;
}

}  // namespace mirrorlab
