#include "io/scene/motion_reader.hpp"

#include "io/limits.hpp"
#include "io/scene/toml_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

std::shared_ptr<const ClosedSpline> readPath(const TomlValue& path) {
    constexpr std::string_view expected = "a list of two or more points, such as [[0, 0, 0], [4, 0, 0]]";
    const std::vector<TomlValue> values = path.list(expected);
    if (values.size() > maxPathPoints)
        path.fail(fmt::format("the path has more than the limit of {} points", withCommas(maxPathPoints)));
    if (!values.empty() && !values.front().node().is_array()) path.failAs(expected);

    std::vector<Vec3> points;
    points.reserve(values.size());
    for (const TomlValue& value : values) points.push_back(value.triple());
    const auto isElsewhere = [&](Vec3 point) { return length(point - points.front()) > 0; };
    if (std::none_of(points.begin(), points.end(), isElsewhere))
        path.fail("a 'path' needs at least two different points");
    return std::make_shared<const ClosedSpline>(std::move(points));
}

std::shared_ptr<const Keyframes> readKeyframes(const TomlValue& list, Keys fields, Interpolation interpolation) {
    const std::vector<TomlValue> tables = list.list("a list of tables, such as [{ time = 0, position = [0, 1, 0] }]");
    if (tables.size() > maxKeyframes)
        list.fail(fmt::format("there are more than the limit of {} keyframes", withCommas(maxKeyframes)));
    if (tables.empty()) return nullptr;

    Keyframes keyframes{0, {interpolation}, {interpolation}, {interpolation}, {interpolation}, {interpolation}};
    for (const TomlValue& given : tables) {
        const TomlValue table = given.checkedAgainst(fields);
        const auto key = table["time"];
        if (!key) table.fail("a keyframe needs a 'time', in seconds");
        const double time = key->number();
        if (time < keyframes.length)
            key->fail(
                fmt::format("the keyframes are out of order: time {:g} comes after {:g}", time, keyframes.length));
        keyframes.length = time;

        if (const auto value = table["position"]) keyframes.position.add(time, value->triple());
        if (const auto value = table["rotation"]) keyframes.rotation.add(time, value->triple());
        if (const auto value = table["scale"]) keyframes.scale.add(time, value->tripleOrOne());
        if (const auto value = table["look_at"]) keyframes.lookAt.add(time, value->triple());
        if (const auto value = table["fov"]) keyframes.fov.add(time, value->number());
    }
    return std::make_shared<const Keyframes>(std::move(keyframes));
}

void warnOfIdleKeys(const TomlValue& table, Loading& loading) {
    for (const char* key : {"lap", "turns", "ease", "in_place"}) {
        const auto value = table[key];
        if (value && !table[keyNeededBy(key)])
            loading.warnings.add(
                fmt::format("{}: '{}' does nothing without '{}'", value->where(), key, keyNeededBy(key)));
    }
}

std::size_t firstClipNamed(const Rig& rig, const std::string& name) {
    const auto hasName = [&](const Clip& clip) { return clip.name == name; };
    return static_cast<std::size_t>(std::find_if(rig.clips.begin(), rig.clips.end(), hasName) - rig.clips.begin());
}

std::size_t indexOfClip(const Rig& rig, const std::string& wanted) {
    const std::size_t count = rig.clips.size();
    if (count == 0) throw std::invalid_argument("the model has no clips: its file holds no animation");
    const std::size_t named = firstClipNamed(rig, wanted);
    if (named < count) return named;
    for (std::size_t index = 0; index < count; ++index)
        if (wanted == std::to_string(index + 1)) return index;

    std::vector<std::string_view> names;
    for (const Clip& clip : rig.clips)
        if (!clip.name.empty()) names.push_back(clip.name);
    const std::string hint = suggestion(wanted, names);
    throw std::invalid_argument(fmt::format("unknown clip {}{}", inQuotes(wanted),
                                            hint.empty() ? "; mirrorlab check lists a model's clips" : hint));
}

std::shared_ptr<const Clip> playable(const std::shared_ptr<const Rig>& rig, std::size_t index) {
    const Clip& clip = rig->clips[index];
    if (!clip.fault.empty()) throw std::invalid_argument("the clip cannot be played: " + clip.fault);
    return {rig, &clip};  // it points at the clip, and keeps the whole rig alive
}

}  // namespace

Motion readMotion(const TomlValue& table, Keys keyframeFields, Loading& loading) {
    Motion motion;
    if (const auto value = table["speed"]) motion.speed = value->number();
    if (const auto value = table["delay"]) motion.delay = value->number();
    if (const auto value = table["spin"]) motion.spin = value->triple();
    if (const auto value = table["swing"]) motion.swing = value->triple();
    if (const auto value = table["period"]) motion.period = value->number();
    if (const auto value = table["path"]) motion.path = readPath(*value);
    if (const auto value = table["lap"]) motion.lap = value->number();
    if (const auto value = table["turns"]) motion.turns = value->boolean();
    if (const auto value = table["in_place"]) motion.inPlace = value->boolean();

    const auto ease = table["ease"];
    const Interpolation interpolation = ease && ease->boolean() ? Interpolation::Eased : Interpolation::Linear;
    if (const auto value = table["keyframes"]) motion.keyframes = readKeyframes(*value, keyframeFields, interpolation);
    warnOfIdleKeys(table, loading);
    return motion;
}

std::shared_ptr<const Clip> findClip(const std::shared_ptr<const Rig>& rig, const ClipName& wanted) {
    const std::size_t* number = std::get_if<std::size_t>(&wanted);
    if (number == nullptr) return playable(rig, indexOfClip(*rig, std::get<std::string>(wanted)));
    if (*number < 1 || *number > rig->clips.size())
        throw std::invalid_argument(fmt::format("unknown clip {}: the model has {}, numbered from 1", *number,
                                                countOf(rig->clips.size(), "clip")));
    return playable(rig, *number - 1);
}

std::shared_ptr<const Clip> readClip(const TomlValue& value, const std::shared_ptr<const Rig>& rig) {
    const bool isNumber =
        value.node().is_number() && value.number() >= 0 && value.number() == std::floor(value.number());
    if (!isNumber && !value.node().is_string()) value.failAs("a clip's name in quotes, or its number from 1");
    try {
        return findClip(rig, isNumber ? ClipName(static_cast<std::size_t>(value.number())) : ClipName(value.text()));
    } catch (const std::invalid_argument& error) {
        value.fail(error.what());
    }
}

std::string clipAsToml(const Rig& rig, std::size_t index) {
    const std::string& name = rig.clips[index].name;
    const bool nameIsItsOwn = !name.empty() && firstClipNamed(rig, name) == index;
    return nameIsItsOwn ? tomlText(name) : std::to_string(index + 1);
}

}  // namespace mirrorlab
