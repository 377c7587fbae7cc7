#include "ui/pages/queries/SqlHighlighter.h"

#include "core/sql/Lexer.h"
#include "ui/theme/Theme.h"

namespace plumbline::ui {
namespace {

/// What a line can leave open. A block's state is an index here.
constexpr std::array<std::string_view, 4> sqlOpeners{"", "/*", "'", "\""};
/// Qt lays out a long line with many formats slowly.
constexpr qsizetype longestColouredLine = 10'000;

QTextCharFormat formatOf(const sql::Token& token) {
    QTextCharFormat format;
    if (token.kind == sql::TokenKind::Comment) {
        format.setForeground(theme().ink(Tone::Muted));
        format.setFontItalic(true);
    } else if (token.kind == sql::TokenKind::String || token.kind == sql::TokenKind::Number) {
        format.setForeground(theme().ink(Tone::Pass));
    } else if (token.kind == sql::TokenKind::Variable) {
        format.setFontItalic(true);
    } else if (token.kind == sql::TokenKind::Word && sql::isKeyword(token)) {
        format.setForeground(theme().ink(Tone::Accent));
        format.setFontWeight(QFont::DemiBold);
    }
    return format;
}

} // namespace

void SqlHighlighter::highlightBlock(const QString& line) {
    setCurrentBlockState(0);
    const std::string_view opener = sqlOpeners.at(std::max(previousBlockState(), 0));
    const std::string text = std::string(opener) + line.left(longestColouredLine).toStdString();
    const std::vector<int> positions = documentPositions(text);
    for (sql::Token token : sql::tokenize(text, Dialect::Impala)) {
        for (int state = 1; token.kind == sql::TokenKind::Invalid && state < std::ssize(sqlOpeners); ++state) {
            if (std::string_view(text).substr(token.begin).starts_with(sqlOpeners.at(state))) {
                token.kind = state == 1 ? sql::TokenKind::Comment : sql::TokenKind::String;
                token.end = static_cast<std::uint32_t>(text.size());
                setCurrentBlockState(line.size() > longestColouredLine ? 0 : state);
            }
        }
        const auto place = [&](std::size_t offset) {
            return std::max(positions[offset] - static_cast<int>(opener.size()), 0);
        };
        setFormat(place(token.begin), place(token.end) - place(token.begin), formatOf(token));
        if (token.end == text.size())
            break;
    }
}

std::vector<int> documentPositions(std::string_view text) {
    std::vector<int> positions(text.size() + 1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        const bool joinsNeighbour = (byte & 0xC0U) == 0x80 || text.substr(i).starts_with("\r\n");
        positions[i + 1] = positions[i] + (joinsNeighbour ? 0 : byte >= 0xF0 ? 2 : 1);
    }
    return positions;
}

} // namespace plumbline::ui
