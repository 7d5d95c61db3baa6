#pragma once

#include <set>
#include <string>

#include "io/loading.hpp"
#include "text/words.hpp"

namespace mirrorlab {

/// Steps through the statements of an OBJ or MTL file, however they were typed or saved.
class WavefrontStatements {
public:
    /// Throws if the file is not plain text.
    WavefrontStatements(std::string_view text, fs::path file, Loading& loading);

    /// Moves to the next statement. Returns false at the end of the file.
    bool next();

    /// The statement's first word, in lower case.
    const std::string& keyword() const { return keyword_; }
    bool isOneOf(std::initializer_list<std::string_view> keywords) const;
    Words arguments() const { return Words(words_).subspan(1); }

    /// Reads the arguments as numbers. Fewer than `fewest` throw std::invalid_argument, and more than `most` give a
    /// warning. The result is valid until the next call.
    std::span<const double> numbers(std::size_t fewest, std::size_t most);

    std::size_t line() const { return line_; }
    std::string where() const { return whereIs(line_); }
    std::string whereIs(std::size_t line) const;
    void warn(std::string_view cause) const;
    /// A file may have the same fault on every line. So this warns only of the first fault of each `kind`.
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
