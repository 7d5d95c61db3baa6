#pragma once

#include <set>
#include <string>

#include "io/loading.hpp"
#include "text/words.hpp"

namespace mirrorlab {

/// Steps through the statements of an OBJ or MTL file, however they were typed or saved.
class WavefrontStatements {
public:
    /// Throws unless it is plain text.
    WavefrontStatements(std::string_view text, fs::path file, Loading& loading);

    /// False at the end of the file.
    bool next();

    /// In lower case.
    const std::string& keyword() const { return keyword_; }
    bool isOneOf(std::initializer_list<std::string_view> keywords) const;
    Words arguments() const { return Words(words_).subspan(1); }

    /// Throws std::invalid_argument unless the arguments start with `fewest` numbers. Warns of any past `most`.
    /// They hold until the next call.
    std::span<const double> numbers(std::size_t fewest, std::size_t most);

    std::size_t line() const { return line_; }
    std::string where() const { return whereIs(line_); }
    std::string whereIs(std::size_t line) const;
    void warn(std::string_view cause) const;
    /// For a fault that a file may have on every line: only the first of its `kind` is named.
    void warnOnce(const std::string& kind, std::string_view cause);
    void warnOfKeyword(std::string_view cause);

private:
    void addLine();

    std::string_view text_;
    fs::path file_;
    Loading& loading_;
    std::size_t line_ = 0;
    std::vector<std::string_view> words_;
    std::string keyword_;
    std::vector<double> numbers_;
    std::set<std::string> warned_;
};

}  // namespace mirrorlab
