#include "ui/pages/queries/SqlView.h"

#include "core/base/Strings.h"
#include "core/sql/Lexer.h"
#include "ui/pages/queries/SqlHighlighter.h"
#include "ui/theme/PlainTip.h"

#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace plumbline::ui {
namespace {

/// More would stall the window while Qt lays it out.
constexpr std::size_t mostShownSqlBytes = 64 * kilobyte;
constexpr std::size_t mostSqlMarks = 300;

std::vector<TextSpan> tokenSpans(std::string_view text, Dialect dialect) {
    std::vector<TextSpan> spans;
    for (const sql::Token& token : sql::tokenize(text, dialect))
        if (token.kind != sql::TokenKind::Comment)
            spans.push_back({token.begin, token.end});
    return spans;
}

} // namespace

ShownSql::ShownSql(std::string_view sql, Dialect dialect, const Wording& wording)
    : m_whole(wording.name(NameKind::Sql, sql)) {
    const std::string shown = m_whole.toStdString();
    const std::string_view start = shortened(shown, mostShownSqlBytes);
    m_text = toQString(start);
    if (start.size() < shown.size())
        m_text += u'\n' + SqlView::tr("-- The rest is too long to show. Copy SQL copies all of it.");
    m_positions = documentPositions(start);
    m_disguised = shown != sql;
    if (!m_disguised)
        return;
    const std::vector<TextSpan> before = tokenSpans(sql, dialect);
    const std::vector<TextSpan> after = tokenSpans(shown, dialect);
    for (std::size_t i = 0; before.size() == after.size() && i < before.size(); ++i)
        m_tokens.emplace_back(before[i], after[i]);
}

ShownSql ShownSql::asTyped(std::string_view sql) {
    ShownSql shown;
    shown.m_text = shown.m_whole = toQString(sql);
    shown.m_positions = documentPositions(sql);
    return shown;
}

std::optional<std::pair<int, int>> ShownSql::place(TextSpan span) const {
    if (m_disguised) {
        const auto first =
            std::ranges::partition_point(m_tokens, [&](const auto& pair) { return pair.first.end <= span.begin; });
        const auto last =
            std::ranges::partition_point(m_tokens, [&](const auto& pair) { return pair.first.begin < span.end; });
        if (first >= last)
            return std::nullopt;
        span = {first->second.begin, (last - 1)->second.end};
    }
    if (span.begin >= m_positions.size())
        return std::nullopt;
    return std::pair(m_positions[span.begin], m_positions[std::min<std::size_t>(span.end, m_positions.size() - 1)]);
}

SqlView::SqlView(const QString& name, const QString& title)
    : m_highlighter(new SqlHighlighter(document())), m_gutter(new QWidget(this)), m_dark(theme().dark) {
    setObjectName(name);
    setAccessibleName(title);
    setProperty("look", "code");
    setFrameShape(QFrame::NoFrame);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFont(codeFont());
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SqlView::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void SqlView::setSql(ShownSql sql, std::vector<SqlMark> marks) {
    const bool same = sql.text() == m_sql.text();
    m_sql = std::move(sql);
    if (!same) {
        m_revealed = {};
        if (isReadOnly())
            setPlainText(m_sql.text());
    }
    marks.resize(std::min(marks.size(), mostSqlMarks));
    m_marks.clear();
    for (SqlMark& mark : marks) {
        QTextCursor cursor = cursorOf(mark.span);
        if (cursor.isNull())
            continue;
        // A whole subquery underlined would hide the marks within it, so only its first line is.
        const QTextBlock firstLine = document()->findBlock(cursor.selectionStart());
        if (!mark.category && !firstLine.contains(cursor.selectionEnd()))
            cursor.setPosition(firstLine.position() + firstLine.length() - 1, QTextCursor::KeepAnchor);
        m_marks.emplace_back(std::move(mark), cursor);
    }
    paintMarks();
}

void SqlView::reveal(std::optional<TextSpan> span) {
    m_revealed = span ? cursorOf(*span) : QTextCursor();
    paintMarks();
    if (m_revealed.isNull())
        return;
    QTextCursor start = m_revealed;
    start.setPosition(m_revealed.selectionStart());
    setTextCursor(start);
    centerCursor();
}

QTextCursor SqlView::cursorOf(TextSpan span) {
    const std::optional<std::pair<int, int>> place = m_sql.place(span);
    const int end = document()->characterCount() - 1;
    if (!place || place->first > end)
        return {};
    QTextCursor cursor(document());
    // An error at the very end has no text of its own, so it marks the last character.
    cursor.setPosition(place->first == place->second ? std::max(place->first - 1, 0) : place->first);
    cursor.setPosition(std::min(place->second, end), QTextCursor::KeepAnchor);
    return cursor;
}

std::vector<const SqlMark*> SqlView::marksAt(QPoint position) const {
    const int at = cursorForPosition(position).position();
    std::vector<const SqlMark*> found;
    for (const auto& [mark, cursor] : m_marks)
        if (at >= cursor.selectionStart() && at <= cursor.selectionEnd())
            found.push_back(&mark);
    std::ranges::stable_sort(found, {}, [](const SqlMark* mark) { return mark->span.end - mark->span.begin; });
    return found;
}

void SqlView::paintMarks() {
    QList<QTextEdit::ExtraSelection> selections;
    for (const auto& [mark, cursor] : m_marks) {
        QTextCharFormat format;
        if (mark.category) {
            format.setBackground(blend(theme().raised, theme().category(*mark.category), 0.16));
        } else {
            format.setUnderlineStyle(QTextCharFormat::SingleUnderline);
            format.setUnderlineColor(theme().ink(mark.tone));
            format.setBackground(blend(theme().raised, theme().fill(mark.tone), 0.16));
        }
        selections.append({cursor, format});
    }
    if (!m_revealed.isNull()) {
        QTextCharFormat format;
        format.setBackground(blend(theme().raised, theme().fill(Tone::Accent), 0.35));
        selections.append({m_revealed, format});
    }
    setExtraSelections(selections);
}

bool SqlView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList tips;
    for (const SqlMark* mark : marksAt(help->pos()))
        tips += mark->tip;
    tips.removeDuplicates();
    QToolTip::showText(help->globalPos(), tips.isEmpty() ? QString() : plainTip(tips.join(u'\n')), this);
    return true;
}

bool SqlView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void SqlView::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    const std::vector<const SqlMark*> marks = marksAt(event->position().toPoint());
    if (!marks.empty() && !textCursor().hasSelection())
        emit markClicked(marks.front()->tag);
}

void SqlView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void SqlView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() != QEvent::PaletteChange && event->type() != QEvent::StyleChange)
        return;
    if (font().pointSizeF() != codeFont().pointSizeF())
        setFont(codeFont());
    if (std::exchange(m_dark, theme().dark) != theme().dark) {
        m_highlighter->rehighlight();
        paintMarks();
    }
}

void SqlView::placeGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + em(0.7);
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
}

void SqlView::paintGutter() {
    QPainter painter(m_gutter);
    painter.setFont(font());
    painter.setPen(theme().ink(Tone::Muted));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        painter.drawText(QRectF(0, top, m_gutter->width() - em(0.3), fontMetrics().height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace plumbline::ui
