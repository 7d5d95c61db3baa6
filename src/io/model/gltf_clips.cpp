#include "io/model/gltf_clips.hpp"

#include <type_traits>

#include "io/model/motion_data.hpp"

namespace mirrorlab {
namespace {

Interpolation interpolationOf(const Json& sampler) {
    const std::string name = valueOr<std::string>(member(sampler, "interpolation"), "LINEAR");
    if (name == "LINEAR") return Interpolation::Linear;
    if (name == "STEP") return Interpolation::Step;
    if (name == "CUBICSPLINE") return Interpolation::Cubic;
    throw std::invalid_argument("it has the unknown interpolation " + inQuotes(name));
}

/// An animation sampler: the times of some keys, and their values.
class KeyTable {
public:
    KeyTable(GltfFile& file, const Json& sampler, KeyCounter& keys) : interpolation_(interpolationOf(sampler)) {
        const Json& input = member(sampler, "input");
        const Json& output = member(sampler, "output");
        keys.add(std::max(file.declaredCount(input), file.declaredCount(output)));
        times_ = file.accessor(input, {file.backedCount(input)});
        values_ = file.accessor(output, {file.declaredCount(output)});
        if (times_.count == 0) return;
        if (values_.count == 0 || values_.count % (times_.count * rowsPerKey()) != 0)
            throw std::invalid_argument(
                fmt::format("it has {} for {}", countOf(values_.count, "value"), countOf(times_.count, "key")));
        columns_ = values_.count / (times_.count * rowsPerKey());
    }

    /// One, except for morph weights, where there is one for each target.
    std::size_t columns() const { return columns_; }

    template <class Value>
    Track<Value> track(Clip& clip, std::size_t column = 0) const {
        Track<Value> track{interpolation_};
        for (std::size_t key = 0; key < times_.count; ++key) {
            const auto valueInRow = [&](std::size_t row) {
                return element<Value>((key * rowsPerKey() + row) * columns_ + column);
            };
            if (interpolation_ == Interpolation::Cubic) {
                track.arriving.push_back(valueInRow(0));
                track.add(times_.at(key, 0), valueInRow(1));
                track.leaving.push_back(valueInRow(2));
            } else {
                track.add(times_.at(key, 0), valueInRow(0));
            }
        }
        return finishTrack(std::move(track), clip);
    }

private:
    std::size_t rowsPerKey() const { return interpolation_ == Interpolation::Cubic ? 3 : 1; }

    template <class Value>
    Value element(std::size_t index) const {
        if constexpr (std::is_same_v<Value, Quaternion>)
            return {values_.vector(index), values_.at(index, 3)};
        else if constexpr (std::is_same_v<Value, Vec3>)
            return values_.vector(index);
        else
            return values_.at(index, 0);
    }

    Interpolation interpolation_;
    Accessor times_;
    Accessor values_;
    std::size_t columns_ = 0;
};

void readChannels(GltfFile& file, const Json& animation, std::span<const GltfNodeInModel> nodes, KeyCounter& keys,
                  Clip& clip) {
    const Json& samplers = member(animation, "samplers");
    for (const Json& channel : member(animation, "channels")) {
        const Json& target = member(channel, "target");
        if (!target.contains("node")) continue;  // an extension's, such as one that changes a colour
        file.item("nodes", target["node"]);      // throws if there is none
        const GltfNodeInModel node = nodes[wholeNumber(target["node"])];

        const std::size_t sampler = wholeNumber(member(channel, "sampler"));
        if (sampler >= samplers.size()) throw std::invalid_argument("a channel names a sampler that does not exist");
        const KeyTable table(file, samplers.at(sampler), keys);

        const std::string path = valueOr<std::string>(member(target, "path"), "");
        Channels& channels = clip.channels[path == "weights" ? node.meshHolder : node.node];
        if (path == "translation") channels.translation = table.track<Vec3>(clip);
        if (path == "rotation") channels.rotation = table.track<Quaternion>(clip);
        if (path == "scale") channels.scale = table.track<Vec3>(clip);
        if (path == "weights")
            for (std::size_t column = 0; column < table.columns(); ++column)
                channels.morphWeights.push_back(table.track<double>(clip, column));
    }
    clip.channels.erase(noNode);  // those of nodes outside the scene count only for the clip's length
}

}  // namespace

std::vector<Clip> readGltfClips(GltfFile& file, std::span<const GltfNodeInModel> nodes) {
    std::vector<Clip> clips;
    KeyCounter keys;
    for (const Json& animation : file["animations"]) {
        Clip& clip = clips.emplace_back();
        try {
            clip.name = nameOf(animation);
            readChannels(file, animation, nodes, keys, clip);
        } catch (const std::invalid_argument& error) {
            clip = {.name = clip.name, .fault = error.what()};
        } catch (const Json::exception& error) {
            clip = {.name = clip.name, .fault = causeOf(error)};
        }
    }
    return clips;
}

bool animatesMorphTargets(const GltfFile& file) {
    const Json::json_pointer path("/target/path");
    for (const Json& animation : file["animations"]) {
        if (!animation.contains("channels")) continue;
        for (const Json& channel : animation["channels"])
            if (channel.contains(path) && channel[path] == "weights") return true;
    }
    return false;
}

}  // namespace mirrorlab
