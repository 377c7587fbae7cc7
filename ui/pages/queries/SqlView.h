#pragma once

#include "core/report/Wording.h"
#include "ui/theme/Theme.h"

#include <QPlainTextEdit>

namespace plumbline::ui {

class SqlHighlighter;

/// SQL as it may be shown: with names hidden if the user asked for that, and cut if it is huge.
/// Making one reads all the text, so do it on a worker.
class ShownSql {
public:
    ShownSql() = default;
    ShownSql(std::string_view sql, Dialect dialect, const Wording& wording);
    /// For an editor, which holds the user's own text whole.
    static ShownSql asTyped(std::string_view sql);

    [[nodiscard]] const QString& text() const { return m_text; }
    [[nodiscard]] const QString& wholeText() const { return m_whole; }
    /// Where bytes of the original are in a document that holds `text()`. Absent if they are not shown.
    [[nodiscard]] std::optional<std::pair<int, int>> place(TextSpan span) const;

private:
    QString m_text;
    QString m_whole;
    std::vector<int> m_positions;
    bool m_disguised = false;
    std::vector<std::pair<TextSpan, TextSpan>> m_tokens; ///< each one before and after disguising
};

struct SqlMark {
    TextSpan span;
    QString tip;
    Tone tone = Tone::Warn;              ///< of its underline
    std::optional<std::size_t> category; ///< tints it in that colour instead
    int tag = 0;                         ///< the caller's own
};

/// Highlighted SQL with line numbers and marks. It is read-only unless made otherwise.
class SqlView : public QPlainTextEdit {
    Q_OBJECT
public:
    SqlView(const QString& name, const QString& title);

    /// Keeps the scroll position and the cursor if the text is the same.
    void setSql(ShownSql sql, std::vector<SqlMark> marks);
    /// Scrolls to the span and lights it up, or only puts the light out.
    void reveal(std::optional<TextSpan> span);
    [[nodiscard]] const ShownSql& sql() const { return m_sql; }

signals:
    void markClicked(int tag);

protected:
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] QTextCursor cursorOf(TextSpan span);
    [[nodiscard]] std::vector<const SqlMark*> marksAt(QPoint position) const;
    void paintMarks();
    void placeGutter();
    void paintGutter();

    ShownSql m_sql;
    std::vector<std::pair<SqlMark, QTextCursor>> m_marks; ///< cursors follow edits
    QTextCursor m_revealed;
    SqlHighlighter* m_highlighter;
    QWidget* m_gutter;
    bool m_dark;
};

} // namespace plumbline::ui
