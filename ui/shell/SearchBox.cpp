#include "ui/shell/SearchBox.h"

#include "core/base/Strings.h"
#include "core/import/Formats.h"
#include "core/store/fields/TermMatching.h"
#include "ui/theme/Theme.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QScopedValueRollback>

#include <algorithm>

namespace plumbline::ui {
namespace {

/// A run has one user, so `user:b` after `user:a` is a change of mind. It may have two tables.
bool supersedes(const FieldTerm& later, const FieldTerm& earlier) {
    const std::optional<ColumnId> column = columnWithId(later.column);
    if (!column || later.column != earlier.column || later.negated || earlier.negated)
        return later == earlier;
    if ((*column)->type == ColumnType::Number)
        return later.relation == earlier.relation;
    const bool several =
        (*column)->queries.onePerLine || (*column)->type == ColumnType::Health || (*column)->type == ColumnType::Issues;
    return !several || later == earlier;
}

/// The page itself if it can follow the filter, and else the list that suits it.
PageId pageForFilter(PageId page, const Filter& filter, const CaseSize& size) {
    const auto fits = [&filter](Subject subject) {
        return std::ranges::all_of(filter.terms, [subject](const FieldTerm& term) { return appliesTo(term, subject); });
    };
    if (page == PageId::Jobs || page == PageId::Queries)
        return fits(Subject::Job) == fits(Subject::Query) ? page : fits(Subject::Job) ? PageId::Jobs : PageId::Queries;
    const bool hasRows = page != PageId::Overview && page != PageId::Compare && page != PageId::Console;
    if (filter.terms.empty() ? hasRows : takesTerms(page))
        return page;
    const bool aboutTable = (page == PageId::Tables && !filter.terms.empty()) ||
                            std::ranges::count(filter.terms, "table", &FieldTerm::column) > 0;
    if (size.queries > 0 && fits(Subject::Query) && (aboutTable || size.jobs == 0))
        return PageId::Queries;
    if (filter.terms.empty())
        return size.jobs > 0 ? PageId::Jobs : PageId::Tables;
    return fits(Subject::Job) ? PageId::Jobs : PageId::Queries;
}

} // namespace

std::string_view wordBeingTyped(std::string_view text) {
    const std::vector<std::string_view> words = splitFilterText(text);
    return !words.empty() && text.ends_with(words.back()) ? words.back() : std::string_view();
}

SearchBox::SearchBox(Workspace& workspace) : m_workspace(workspace), m_finder(workspace.openCase) {
    setObjectName("search");
    setAccessibleName(tr("Search"));
    setPlaceholderText(
        tr("Search, filter or go to (%1)").arg(QKeySequence("Ctrl+K").toString(QKeySequence::NativeText)));
    addAction(icon("search"), LeadingPosition);
    setFixedWidth(em(17));
    QAction* clearing = addAction(icon("close"), TrailingPosition);
    clearing->setVisible(false);
    connect(this, &QLineEdit::textChanged, clearing, [this, clearing] { clearing->setVisible(!text().isEmpty()); });
    connect(clearing, &QAction::triggered, this, [this] {
        clear();
        commit();
    });
    m_typing.setSingleShot(true);
    m_typing.setInterval(200);
    connect(&m_typing, &QTimer::timeout, this, &SearchBox::searchWhileTyping);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::followEdit);
    connect(&workspace.navigator, &Navigator::moved, this, &SearchBox::follow);
}

bool SearchBox::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QLineEdit::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    // A profile is never meant as a search, so its paste is left to the window.
    if (event->type() == QEvent::ShortcutOverride && key->matches(QKeySequence::Paste) &&
        isPastedProfile(QApplication::clipboard()->text().toStdString()))
        return true;
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Tab && suggesting() && !text().isEmpty()) {
        if (const int row = std::max(0, m_suggestions->currentRow()); m_suggestions->suggestions().at(row).completes) {
            m_suggestions->take(row);
            return true;
        }
    }
    return QLineEdit::event(event);
}

void SearchBox::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (enter && suggesting() && m_suggestions->currentRow() >= 0)
        m_suggestions->take(m_suggestions->currentRow());
    else if (enter)
        commit();
    else if ((key == Qt::Key_Down || key == Qt::Key_Up) && suggesting())
        m_suggestions->step(key == Qt::Key_Down ? 1 : -1);
    else if (key == Qt::Key_Down)
        suggest();
    else if (key == Qt::Key_Escape && suggesting())
        closeSuggestions();
    else if (key == Qt::Key_Backspace && text().isEmpty() && !event->isAutoRepeat())
        takeBackLastTerm();
    else
        QLineEdit::keyPressEvent(event);
}

void SearchBox::mousePressEvent(QMouseEvent* event) {
    QLineEdit::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && text().isEmpty())
        suggest();
}

void SearchBox::focusOutEvent(QFocusEvent* event) {
    closeSuggestions();
    QLineEdit::focusOutEvent(event);
}

void SearchBox::closeSuggestions() {
    m_finder.drop();
    if (m_suggestions)
        m_suggestions->hide();
}

void SearchBox::follow() {
    if (m_applying)
        return;
    m_typing.stop();
    m_beforeTyping.reset();
    closeSuggestions();
    if (const std::string typed = text().toStdString();
        parseFilterText(typed).words != place().filter.search || place().filter == Filter{}) {
        setText(toQString(typedFormOfWords(place().filter.search)));
        emit hintChanged({});
    }
}

void SearchBox::followEdit() {
    if (!m_beforeTyping)
        m_beforeTyping = place();
    const std::string typed = text().toStdString();
    const std::string_view last = wordBeingTyped(typed);
    // A word is not corrected until it is finished.
    const TypedFilter finished = parseFilterText(std::string_view(typed).substr(0, typed.size() - last.size()));
    if (last.empty() && !finished.terms.empty() && cursorPosition() == text().size()) {
        commit();
        if (!text().isEmpty())
            setText(text() + u' ');
        return;
    }
    emit hintChanged(m_workspace.openCase.wording()(finished.hint));
    m_typing.start();
    suggest();
}

void SearchBox::searchWhileTyping() {
    std::string typed = text().toStdString();
    // "dur" is more likely on its way to "duration>10s" than a word to look for. Enter still searches for it.
    if (const std::string_view last = wordBeingTyped(typed); !last.empty() && !fieldSuggestions(last).empty())
        typed.resize(typed.size() - last.size());
    apply(parseFilterText(typed).words, {});
}

void SearchBox::commit() {
    m_typing.stop();
    closeSuggestions();
    const TypedFilter typed = parseFilterText(text().toStdString());
    if (!typed.terms.empty())
        setText(toQString(typed.rest));
    emit hintChanged(m_workspace.openCase.wording()(typed.hint));
    apply(typed.words, typed.terms);
    m_beforeTyping.reset();
}

void SearchBox::apply(const std::string& words, const std::vector<FieldTerm>& terms) {
    Place next{.page = place().page, .filter = place().filter};
    next.filter.search = words;
    for (const FieldTerm& term : terms) {
        std::erase_if(next.filter.terms, [&term](const FieldTerm& earlier) { return supersedes(term, earlier); });
        next.filter.terms.push_back(term);
    }
    if (next.filter == place().filter)
        return;
    next.page = pageForFilter(next.page, next.filter, m_workspace.openCase.facts().size);
    if (next.page != place().page && takesTerms(place().page))
        next.filter = next.filter.portable();
    const QScopedValueRollback applying(m_applying, true);
    if (next.page == place().page && terms.empty() && !place().filter.search.empty() && !words.empty())
        m_workspace.navigator.replace(next);
    else
        m_workspace.navigator.go(next);
}

void SearchBox::takeBackLastTerm() {
    Filter filter = place().filter;
    if (filter.terms.empty())
        return;
    const std::string typed = typedFormOf(filter.terms.back());
    filter.terms.pop_back();
    m_workspace.navigator.setFilter(filter);
    if (!m_workspace.openCase.wording().hidesNames())
        setText(toQString(typed));
}

void SearchBox::abandonTyping() {
    m_typing.stop();
    closeSuggestions();
    if (const std::optional<Place> before = std::exchange(m_beforeTyping, {}))
        m_workspace.navigator.replace(*before);
    setText(toQString(typedFormOfWords(place().filter.search)));
    emit hintChanged({});
}

} // namespace plumbline::ui
