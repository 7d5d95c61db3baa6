#pragma once

#include <map>
#include <string>
#include <string_view>

#include "io/model/model_data.hpp"

namespace mirrorlab {

/// Throws std::invalid_argument if those bytes are not all there. `name` is for the message.
std::string_view slice(std::string_view bytes, std::size_t offset, std::size_t length, std::string_view name);

/// The bytes of a URI that begins with "data:".
std::string fromDataUri(std::string_view uri);

/// The name of the file that any other URI stands for.
std::string fileNameOf(const std::string& uri, ModelLink::Kind kind, const ModelSource& source);

/// The buffers that a glTF file gives by URI. Each is loaded when it is first needed.
class GltfBuffers {
public:
    explicit GltfBuffers(const ModelSource& source) : source_(source) {}

    std::string_view load(std::size_t index, const std::string& uri);
    /// The size of the files that are loaded so far.
    std::size_t bytesInFiles() const { return bytesInFiles_; }

private:
    std::string_view contentsOf(const fs::path& file);

    const ModelSource& source_;
    std::map<std::size_t, std::string_view> buffers_;
    std::map<std::size_t, std::string> embedded_;
    std::map<fs::path, std::string> files_;  // by real path, since many buffers may name one file
    std::size_t bytesInFiles_ = 0;
};

}  // namespace mirrorlab
