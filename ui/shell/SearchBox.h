#pragma once

#include "core/store/fields/FilterText.h"
#include "core/store/fields/KnownNames.h"
#include "ui/shell/SuggestionList.h"
#include "ui/state/Workspace.h"

#include <QLineEdit>
#include <QTimer>

namespace plumbline::ui {

/// Searches for plain words, turns terms into chips, and finds the window's commands, series and tables.
class SearchBox : public QLineEdit {
    Q_OBJECT
public:
    explicit SearchBox(Workspace& workspace);

    /// Offers what fits the text so far. For an empty box, that is the fields.
    void suggest();

signals:
    /// Empty when there is nothing to correct.
    void hintChanged(const QString& hint);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void follow();
    void followEdit();
    void searchWhileTyping();
    void commit();
    void apply(const std::string& words, const std::vector<FieldTerm>& terms);
    void takeBackLastTerm();
    void closeSuggestions();
    [[nodiscard]] bool suggesting() const { return m_suggestions && m_suggestions->isVisible(); }
    [[nodiscard]] const Place& place() const { return m_workspace.navigator.place(); }

    // These are in SearchSuggestions.cpp.
    void suggestValues(const TermStart& start, std::string_view word);
    void suggestThings(std::vector<Suggestion> first, const std::string& words);
    [[nodiscard]] std::vector<Suggestion> fieldSuggestions(std::string_view word);
    [[nodiscard]] std::vector<Suggestion> commandSuggestions(const QString& words);
    [[nodiscard]] Suggestion nameSuggestion(ColumnId column, const KnownName& known);
    [[nodiscard]] Suggestion placeSuggestion(Suggestion shown, PageId page, Filter filter);
    void replaceLastWord(std::string_view word);
    /// Undoes the search that typing has started, as the text turned out to name something else.
    void abandonTyping();

    Workspace& m_workspace;
    SuggestionList* m_suggestions = nullptr; ///< made when it is first needed, as it belongs to the window
    QTimer m_typing;
    std::optional<Place> m_beforeTyping;
    bool m_applying = false;
    CaseReader m_finder;
};

/// The word that a text ends in. Empty if it ends in a space.
std::string_view wordBeingTyped(std::string_view text);

} // namespace plumbline::ui
