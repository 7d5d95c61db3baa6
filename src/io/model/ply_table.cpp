#include "io/model/ply_table.hpp"

#include <algorithm>
#include <map>

#include "io/limits.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace mirrorlab {
namespace {

class PlyTableReader {
public:
    PlyTableReader(std::string_view bytes, const ModelSource& source)
        : rest_(bytes), source_(source), zerosLeft_(bytes.size()) {}

    PlyTable read() {
        readHeader();
        for (PlyElement& element : table_.elements) {
            if (element.columns.empty()) element.count = 0;
            for (std::size_t record = 0; record < element.count; ++record) readRecord(element);
        }
        return std::move(table_);
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw std::runtime_error(fmt::format("{}:{}: {}", toText(source_.path), line_, cause));
    }

    [[noreturn]] void failAsCutOff() const {
        source_.fail("the file is cut off: it holds less than its header declares");
    }

    /// Splits the next line that is not blank into words. Returns false at the end of the file.
    bool nextLine() {
        words_.clear();
        next_ = 0;
        while (words_.empty() && !rest_.empty()) {
            splitIntoWords(takeLine(rest_), words_);
            ++line_;
        }
        return !words_.empty();
    }

    bool isBinary() const { return order_.has_value(); }

    std::string word(std::size_t index) const {
        return index < words_.size() ? lowerCase(std::string(words_[index])) : "";
    }

    void readHeader() {
        if (!nextLine() || word(0) != "ply") source_.fail("this is no PLY file: it does not start with 'ply'");
        while (nextLine()) {
            if (word(0) == "end_header") return;
            if (word(0) == "format" && word(1) != "ascii")
                order_ = word(1) == "binary_big_endian" ? std::endian::big : std::endian::little;
            // A texture is named in a comment: "comment TextureFile wood.png".
            if (word(1) == "texturefile") table_.textures.emplace_back(spanOf(Words(words_).subspan(2)));
            if (word(0) == "element") addElement();
            if (word(0) == "property") addProperty();
        }
        source_.fail("the file is cut off: it has no end_header");
    }

    void addElement() {
        const double count = toNumber(word(2)).value_or(-1);
        const bool isCount = count >= 0;  // which NaN is not
        if (!isCount) fail("an element needs a name and a count");
        if (word(1) == "face" && count > maxTriangles) throw tooManyTriangles(source_.path);
        table_.elements.push_back({word(1), static_cast<std::size_t>(std::min(count, 1e15))});
    }

    /// The line is "property TYPE NAME", or "property list COUNT_TYPE TYPE NAME".
    void addProperty() {
        if (table_.elements.empty()) fail("a property comes before any element");
        const bool isList = word(1) == "list";
        const std::size_t typeAt = isList ? 3 : 1;
        PlyColumn column;
        column.type = typeNamed(word(typeAt));
        if (isList) column.countType = typeNamed(word(2));
        table_.elements.back().columns.emplace_back(word(typeAt + 1), std::move(column));
    }

    BinaryNumber typeNamed(const std::string& name) const {
        using enum BinaryNumber::Kind;
        static const std::map<std::string, BinaryNumber> types{
            {"char", {Signed, 1}},  {"int8", {Signed, 1}},  {"uchar", {Unsigned, 1}},  {"uint8", {Unsigned, 1}},
            {"short", {Signed, 2}}, {"int16", {Signed, 2}}, {"ushort", {Unsigned, 2}}, {"uint16", {Unsigned, 2}},
            {"int", {Signed, 4}},   {"int32", {Signed, 4}}, {"uint", {Unsigned, 4}},   {"uint32", {Unsigned, 4}},
            {"float", {Real, 4}},   {"float32", {Real, 4}}, {"double", {Real, 8}},     {"float64", {Real, 8}}};
        const auto found = types.find(name);
        if (found == types.end()) fail("unknown type " + inQuotes(asUtf8(name)));
        return found->second;
    }

    void readRecord(PlyElement& element) {
        if (!isBinary()) {
            const bool hasLine = nextLine();
            if (!hasLine) failAsCutOff();
        }
        for (auto& [name, column] : element.columns) {
            const double count = column.countType ? takeNumber(*column.countType) : 1;
            // A damaged count could ask for more memory than there is, so it must fit in what is left to read.
            const std::size_t most = isBinary() ? rest_.size() : words_.size();
            const bool fits = count >= 0 && count <= static_cast<double>(most);
            if (!fits) failAsCutOff();
            for (auto left = static_cast<std::size_t>(count); left > 0; --left)
                column.values.push_back(takeNumber(column.type));
            if (column.countType) column.ends.push_back(column.values.size());
        }
        if (!isBinary() && next_ != words_.size()) warnOfLineLength();
    }

    void warnOfLineLength() {
        if (hasWarned_) return;
        hasWarned_ = true;
        source_.loading.warnings.add(fmt::format("{}:{}: the line has {} numbers than the header declares",
                                                 toText(source_.path), line_,
                                                 next_ > words_.size() ? "fewer" : "more"));
    }

    double takeNumber(BinaryNumber type) { return isBinary() ? takeBinaryNumber(type) : takeTextNumber(); }

    double takeBinaryNumber(BinaryNumber type) {
        if (rest_.size() < type.size) failAsCutOff();
        const double value = type.read(rest_, *order_);
        rest_.remove_prefix(type.size);
        return value;
    }

    /// A number that the line lacks reads as 0. But a small file must not fill the memory with those.
    double takeTextNumber() {
        const std::size_t index = next_;
        ++next_;
        if (index >= words_.size()) {
            if (zerosLeft_ == 0) fail("the lines hold far fewer numbers than the header declares");
            --zerosLeft_;
            return 0;
        }
        const std::optional<double> value = toNumber(words_[index]);
        if (!value) fail(inQuotes(asUtf8(words_[index])) + " is not a number");
        return *value;
    }

    std::string_view rest_;
    const ModelSource& source_;
    std::size_t zerosLeft_;  // how many more numbers the lines may lack
    PlyTable table_;
    std::optional<std::endian> order_;     // the byte order of a binary file; none for a text file
    std::vector<std::string_view> words_;  // of the current line
    std::size_t next_ = 0;                 // the index of the next word to read
    std::size_t line_ = 0;
    bool hasWarned_ = false;
};

}  // namespace

const PlyColumn* PlyElement::find(std::initializer_list<std::string_view> names, bool ofLists) const {
    for (const auto& [columnName, column] : columns)
        if (column.countType.has_value() == ofLists && std::find(names.begin(), names.end(), columnName) != names.end())
            return &column;
    return nullptr;
}

const PlyElement& PlyTable::operator[](std::string_view name) const {
    static const PlyElement none;
    const auto found =
        std::find_if(elements.begin(), elements.end(), [&](const PlyElement& each) { return each.name == name; });
    return found == elements.end() ? none : *found;
}

PlyTable readPlyTable(std::string_view bytes, const ModelSource& source) {
    return PlyTableReader(bytes, source).read();
}

}  // namespace mirrorlab
