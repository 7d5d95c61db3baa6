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
    PlyTableReader(std::string_view bytes, const ModelSource& source) : rest_(bytes), source_(source) {}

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

    bool nextLine() {
        words_.clear();
        for (next_ = 0; words_.empty() && !rest_.empty(); ++line_) splitIntoWords(takeLine(rest_), words_);
        return !words_.empty();
    }

    std::string word(std::size_t index) const {
        return index < words_.size() ? lowerCase(std::string(words_[index])) : "";
    }

    void readHeader() {
        if (!nextLine() || word(0) != "ply") source_.fail("this is no PLY file: it does not start with 'ply'");
        while (nextLine()) {
            if (word(0) == "end_header") return;
            if (word(0) == "format" && word(1) != "ascii")
                order_ = word(1) == "binary_big_endian" ? std::endian::big : std::endian::little;
            if (word(1) == "texturefile") table_.textures.emplace_back(spanOf(Words(words_).subspan(2)));
            if (word(0) == "element") addElement();
            if (word(0) == "property") addProperty();
        }
        source_.fail("the file is cut off: it has no end_header");
    }

    void addElement() {
        const double count = toNumber(word(2)).value_or(-1);
        if (!(count >= 0)) fail("an element needs a name and a count");
        if (word(1) == "face" && count > maxTriangles) throw tooManyTriangles(source_.path);
        table_.elements.push_back({word(1), static_cast<std::size_t>(std::min(count, 1e15))});
    }

    void addProperty() {
        const bool isList = word(1) == "list";
        if (table_.elements.empty()) fail("a property comes before any element");
        PlyColumn column{
            typeNamed(word(isList ? 3 : 1)), isList ? std::optional(typeNamed(word(2))) : std::nullopt, {}, {}};
        table_.elements.back().columns.emplace_back(word(isList ? 4 : 2), std::move(column));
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
        if (!order_ && !nextLine()) failAsCutOff();
        for (auto& [name, column] : element.columns) {
            const double count = column.countType ? number(*column.countType) : 1;
            if (!(count >= 0 && count <= static_cast<double>(order_ ? rest_.size() : words_.size()))) failAsCutOff();
            for (auto left = static_cast<std::size_t>(count); left > 0; --left)
                column.values.push_back(number(column.type));
            if (column.countType) column.ends.push_back(column.values.size());
        }
        if (order_ || next_ == words_.size() || std::exchange(hasWarned_, true)) return;
        source_.loading.warnings.add(fmt::format("{}:{}: the line has {} numbers than the header declares",
                                                 toText(source_.path), line_,
                                                 next_ > words_.size() ? "fewer" : "more"));
    }

    double number(BinaryNumber type) {
        if (!order_) {
            if (next_++ >= words_.size()) return 0;
            const std::optional<double> value = toNumber(words_[next_ - 1]);
            if (!value) fail(inQuotes(asUtf8(words_[next_ - 1])) + " is not a number");
            return *value;
        }
        if (rest_.size() < type.size) failAsCutOff();
        return type.read(std::exchange(rest_, rest_.substr(type.size)), *order_);
    }

    std::string_view rest_;
    const ModelSource& source_;
    PlyTable table_;
    std::optional<std::endian> order_;  // none for text
    std::vector<std::string_view> words_;
    std::size_t line_ = 0, next_ = 0;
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
