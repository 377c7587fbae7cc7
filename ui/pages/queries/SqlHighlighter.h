#pragma once

#include "core/model/Basics.h"

#include <QSyntaxHighlighter>

namespace plumbline::ui {

/// Colours SQL with the product's own lexer, a line at a time, so that typing costs only its line.
class SqlHighlighter : public QSyntaxHighlighter {
public:
    explicit SqlHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {}

protected:
    void highlightBlock(const QString& line) override;
};

/// The UTF-16 position in a text document of each byte of UTF-8 text, and of its end.
std::vector<int> documentPositions(std::string_view text);

} // namespace plumbline::ui
