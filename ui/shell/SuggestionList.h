#pragma once

#include <QListWidget>

#include <functional>
#include <vector>

namespace plumbline::ui {

struct Suggestion {
    QString icon;
    QString text;
    QString remark; ///< at the right
    std::function<void()> take;
    bool completes = false; ///< it finishes the word being typed, so Tab takes it
};

/// Hangs below a box, over the page. It never takes the focus, so typing goes on.
class SuggestionList : public QListWidget {
    Q_OBJECT
public:
    explicit SuggestionList(QWidget* box);

    /// Hides if there are none.
    void offer(std::vector<Suggestion> suggestions);
    [[nodiscard]] const std::vector<Suggestion>& suggestions() const { return m_suggestions; }
    /// Moves the mark, which passes through "none" between the last row and the first.
    void step(int rows);
    void take(int row);

private:
    QWidget* m_box;
    std::vector<Suggestion> m_suggestions;
};

} // namespace plumbline::ui
