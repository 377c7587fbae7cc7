#pragma once

#include <QBoxLayout>
#include <QFrame>

class QScrollArea;
class QSplitter;
class QTabWidget;

namespace plumbline::ui {

/// A rounded surface with a vertical layout: add to `body()`.
class Panel : public QFrame {
    Q_OBJECT
public:
    /// Without `padded`, a table or tabs can reach its edges.
    explicit Panel(const QString& title = {}, bool padded = true);
    [[nodiscard]] QBoxLayout* body() const { return m_body; }

private:
    QBoxLayout* m_body;
};

/// Layouts with no margins. With a parent they become its layout.
QBoxLayout* makeColumn(QWidget* parent = nullptr, int spacing = 8);
QBoxLayout* makeRow(QWidget* parent = nullptr, int spacing = 8);
/// Lays its items out like words, on as many lines as they need.
QLayout* makeFlow(QWidget* parent = nullptr, int spacing = 8);
/// The same, but items that fit on one line share its whole width.
QLayout* makeSpreadFlow(QWidget* parent = nullptr, int spacing = 8);
/// Removes all items. Widgets are deleted later, so one of them may be the caller.
void clearLayout(QLayout* layout);

/// Scrolls up and down, with no frame or background of its own.
QScrollArea* makeScrolling(QWidget* content);
/// Its position is remembered under `name`. `shares` are the widgets' first sizes, relative to each other.
QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation, const QList<QWidget*>& widgets,
                        const QList<int>& shares);
QTabWidget* makeTabs(const QString& name);

/// Presentation mode hides it.
void markSidePanel(QWidget* panel);
bool isSidePanel(const QWidget* widget);

} // namespace plumbline::ui
