#include "ui/text_layout.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

namespace mirrorlab {

Paragraph prose(const std::string& text, Color color) {
    constexpr std::size_t longestWord = 40;  // a long path may break anywhere
    Paragraph words;
    std::istringstream stream(text);
    for (std::string word; stream >> word;) {
        for (; word.size() > 2 * longestWord; word.erase(0, longestWord))
            words.push_back({word.substr(0, longestWord), color});
        words.push_back({word, color});
    }
    return words;
}

Panel layOut(const std::vector<Paragraph>& paragraphs, const FontMetrics& metrics, int maxWidth, int maxHeight) {
    const int padding = metrics.padding(), right = maxWidth - padding, bottom = maxHeight - padding;
    Panel panel;
    panel.lineHeight = metrics.lineHeight;
    int y = padding;
    for (const Paragraph& paragraph : paragraphs) {
        int x = padding;
        for (Word word : paragraph) {
            word.width = metrics.width(word.text) + (word.hasSwatch ? metrics.lineHeight : 0);
            if (x > padding && x + word.width > right) {
                x = padding;
                y += metrics.lineHeight;
            }
            if (x + word.width > right || y + metrics.lineHeight > bottom) {
                panel.isWhole = false;
                continue;
            }
            word.x = x;
            word.y = y;
            x += word.width + metrics.width(word.standsApart ? "    " : " ");
            panel.width = std::max(panel.width, word.x + word.width + padding);
            panel.height = y + metrics.lineHeight + padding;
            panel.words.push_back(std::move(word));
        }
        if (!paragraph.empty()) y += metrics.lineHeight;
    }
    return panel;
}

}  // namespace mirrorlab
