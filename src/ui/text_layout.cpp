#include "ui/text_layout.hpp"

#include <algorithm>
#include <sstream>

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
    const int right = maxWidth - panelPadding, bottom = maxHeight - panelPadding;
    Panel panel;
    int y = panelPadding;
    for (const Paragraph& paragraph : paragraphs) {
        int x = panelPadding;
        for (Word word : paragraph) {
            word.width = metrics.width(word.text, word.font) + (word.hasSwatch ? metrics.lineHeight : 0);
            if (x > panelPadding && x + word.width > right) {
                x = panelPadding;
                y += metrics.lineHeight;
            }
            if (x + word.width > right || y + metrics.lineHeight > bottom) continue;
            word.x = x;
            word.y = y;
            x += word.width + metrics.width(word.font == Font::Code || word.hasSwatch ? "  " : " ", word.font);
            panel.width = std::max(panel.width, word.x + word.width + panelPadding);
            panel.height = y + metrics.lineHeight + panelPadding;
            panel.words.push_back(std::move(word));
        }
        if (!paragraph.empty()) y += metrics.lineHeight;
    }
    return panel;
}

}  // namespace mirrorlab
