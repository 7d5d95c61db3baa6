// In each folder of tests/cases, case.* has one trait of real exports, and must give the picture of clean.*.
#include <cstdint>
#include <cstring>

#include "edit/pack/pack_layout.hpp"
#include "io/archive/zip_file.hpp"
#include "io/limits.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

std::vector<std::string> caseNames() {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(inSource("tests/cases")))
        names.push_back(toText(entry.path().filename()));
    std::sort(names.begin(), names.end());
    return names;
}

class EachCase : public PictureTest, public testing::WithParamInterface<std::string> {
protected:
    static fs::path fileOf(const std::string& stem) {
        for (const char* extension : {".toml", ".obj", ".gltf", ".glb", ".ply", ".fbx", ".3mf", ".zip"}) {
            fs::path file = inSource("tests/cases") / GetParam() / (stem + extension);
            if (fs::exists(file)) return file;
        }
        throw std::runtime_error("there is no " + stem);
    }

    Image pictureOfScene(const Scene& scene, std::initializer_list<std::string_view> assignments = {}) {
        const Settings settings = with(with({}, {"antialiasing=false"}), assignments);
        return pictureOf(planOf(scene, scene.camera, settings, {512, 512}));
    }

    Image pictureOfFile(const fs::path& file) { return pictureOfScene(load(file).scene); }

    /// How much of the picture changes if all is taken away but the floor that a bare model is given. Shadows are off,
    /// because the shadow of a model that is not drawn must not count.
    double percentDrawn(const fs::path& file) {
        const Scene scene = load(file).scene;
        std::vector<Object> floors;
        for (const ObjectId id : scene.objects.childrenOf(noObject))
            if (scene.objects[id].name == "floor") floors.push_back(scene.objects[id]);
        Scene emptied = scene;
        emptied.objects = Hierarchy(floors);
        emptied.prepare();
        return percentWrong(pictureOfScene(scene, {"shadows=false"}), pictureOfScene(emptied, {"shadows=false"}));
    }
};

TEST_P(EachCase, GivesThePictureOfItsCleanTwinAndTheSameOncePacked) {
    constexpr double percentAllowed = 0.5;
    // Two empty pictures would match too. So the clean twin must draw well over what may differ.
    ASSERT_GT(percentDrawn(fileOf("clean")), 2 * percentAllowed);

    const fs::path file = fileOf("case");
    const Image picture = pictureOfFile(file);
    EXPECT_LE(percentWrong(picture, pictureOfFile(fileOf("clean"))), percentAllowed);

    const ScratchFolder unpacked;
    const LoadedScene loaded = load(file);
    const PackedFiles files({loaded.text, loaded.home}, {});
    const Pack pack = layOutPack(files, "packed.toml");
    EXPECT_NO_THROW(readBack(pack, pack.scene, files.scene()));
    for (const auto& [place, bytes] : pack.files->contents()) unpacked.write(place, bytes);
    EXPECT_TRUE(match(pictureOfFile(unpacked.path() / "packed.toml"), picture));
}

INSTANTIATE_TEST_SUITE_P(Models, EachCase, testing::ValuesIn(caseNames()),
                         [](const auto& test) { return testName(test.param); });

/// Changes a number or a few bytes, or drops, doubles or cuts off a stretch.
std::string mutated(std::string bytes, Dice& dice) {
    static const auto numbers =
        std::to_array<std::string>({"-1", "0", "1", "2", "7", "255", "1e30", "4294967295", "-2147483648", "0.5", "nan",
                                    "null", "[]", "{}", "\"\"", "1/", "//"});
    for (std::size_t changes = 1 + dice.below(3); changes > 0 && !bytes.empty(); --changes) {
        const std::size_t at = dice.below(bytes.size());
        const std::size_t length = 1 + dice.below(40);
        const std::size_t kind = dice.below(8);
        const std::size_t digit = std::min(bytes.find_first_of("0123456789", at), bytes.size());
        if (kind == 0) bytes.erase(at, length);
        if (kind == 1) bytes.insert(dice.below(bytes.size()), bytes.substr(at, length));
        if (kind == 2) bytes[at] = static_cast<char>(dice.below(256));
        if (kind == 3) bytes[at] = "AQgw/+9"[dice.below(7)];  // keeps base64 valid
        if (kind == 4 && length < 10) bytes.resize(at);
        if (kind > 4)
            bytes.replace(digit, bytes.find_first_not_of("0123456789.", digit) - digit,
                          numbers[dice.below(numbers.size())]);
    }
    return bytes;
}

/// A changed byte of a ZIP only fails its checksum. So this changes one of the files in it.
std::string withMutatedMember(const std::string& zip, Dice& dice) {
    FileContents files = decodeZip(zip, "case.zip", maxModelBytes);
    std::string& member = std::next(files.begin(), static_cast<std::ptrdiff_t>(dice.below(files.size())))->second;
    member = mutated(member, dice);
    return encodeZip(files, "case.zip");
}

/// Changes a GLB's JSON or its data, and keeps the lengths in its headers true.
std::string withMutatedChunk(const std::string& glb, Dice& dice) {
    constexpr std::size_t jsonStart = 20;
    std::uint32_t jsonLength = 0;
    std::memcpy(&jsonLength, &glb[12], sizeof jsonLength);
    std::string json = glb.substr(jsonStart, jsonLength);
    std::string rest = glb.substr(jsonStart + jsonLength);
    if (dice.below(2) == 0)
        json = mutated(json, dice);
    else
        rest[8 + dice.below(rest.size() - 8)] = static_cast<char>(dice.below(256));
    json.resize((json.size() + 3) / 4 * 4, ' ');

    std::string result = glb.substr(0, jsonStart) + json + rest;
    const auto wholeLength = static_cast<std::uint32_t>(result.size());
    jsonLength = static_cast<std::uint32_t>(json.size());
    std::memcpy(&result[8], &wholeLength, sizeof wholeLength);
    std::memcpy(&result[12], &jsonLength, sizeof jsonLength);
    return result;
}

/// Most changes to a container are made to what it holds.
std::string mutatedFile(const std::string& bytes, const std::string& extension, Dice& dice) {
    const bool isZip = extension == ".zip" || extension == ".3mf";
    if ((!isZip && extension != ".glb") || dice.below(4) == 0) return mutated(bytes, dice);
    return isZip ? withMutatedMember(bytes, dice) : withMutatedChunk(bytes, dice);
}

/// MIRRORLAB_MUTATIONS in the environment asks for more of them.
TEST(Mutations, OfEveryCaseLoadOrAreRefusedByName) {
    const char* wanted = std::getenv("MIRRORLAB_MUTATIONS");
    const int rounds = wanted != nullptr ? std::stoi(wanted) : 20;
    Dice dice(13);
    int loaded = 0;
    int refused = 0;
    for (const std::string& name : caseNames()) {
        const ScratchFolder scratch;
        const fs::path folder = scratch.path() / "around" / "model";
        fs::create_directories(folder);
        fs::copy(inSource("tests/cases") / name, folder, fs::copy_options::recursive);
        for (const std::string extension : {".toml", ".obj", ".mtl", ".gltf", ".glb", ".ply", ".3mf", ".zip"}) {
            const fs::path file = folder / ("case" + extension);
            if (!fs::exists(file)) continue;
            const std::string whole = contentsOf(file);
            for (int round = 0; round < rounds; ++round) {
                scratch.write(file, mutatedFile(whole, extension, dice));
                const std::string error = errorOf(extension == ".mtl" ? folder / "case.obj" : file);
                EXPECT_TRUE(error == "it loaded" || holds(error, "case.") || holds(error, "limit")) << error;
                if (error == "it loaded")
                    ++loaded;
                else
                    ++refused;
            }
            scratch.write(file, whole);
        }
    }
    EXPECT_GT(loaded, 5 * rounds);
    EXPECT_GT(refused, 5 * rounds);
}

TEST(Mutations, OfEveryClipPlayOrAreRefusedByName) {
    const char* wanted = std::getenv("MIRRORLAB_MUTATIONS");
    const int rounds = wanted != nullptr ? std::stoi(wanted) : 20;
    Dice dice(17);
    int played = 0;
    for (const char* name : {"cubic-spline", "morph-targets", "nodes", "skin", "step"}) {
        const std::string whole = contentsOf(inSource(concat("tests/clips/", name, ".gltf")));
        const ScratchFolder scratch;
        for (int round = 0; round < rounds; ++round) {
            try {
                LoadedScene loaded = load(scratch.write("case.gltf", mutatedFile(whole, ".gltf", dice)));
                loaded.scene.setTime(dice.between(0, 3));
                EXPECT_FALSE(planOf(loaded).steps.empty());
                ++played;
            } catch (const std::runtime_error& error) {
                EXPECT_TRUE(holds(error.what(), "case.gltf"));
            }
        }
    }
    EXPECT_GT(played, rounds / 4);
}

}  // namespace
}  // namespace mirrorlab
