#pragma once

#include "ui/theme/Theme.h"

#include <QLabel>

#include <functional>

class QAbstractButton;
class QBoxLayout;
class QPushButton;
class QScrollArea;
class QSplitter;
class QTabWidget;

// Small pieces in the window's look. All of them show their text as plain text, and follow the theme.

namespace plumbline::ui {

/// `Caption` is small, `Heading` a section's, `Title` a page's or a detail's, and `Figure` a headline number.
enum class TextStyle : std::uint8_t { Body, Caption, Strong, Heading, Title, Figure };

QLabel* makeLabel(const QString& text = {}, TextStyle style = TextStyle::Body, Tone tone = Tone::Text);
/// Wraps, and can be selected.
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Text);
void setTone(QWidget* label, Tone tone);
/// For `setToolTip`, which would otherwise read markup.
QString plainTip(const QString& text);

/// One line that ends in an ellipsis where it does not fit, and then has the whole text as its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, TextStyle style = TextStyle::Body, Tone tone = Tone::Text);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// `side` is in `em`s.
QWidget* makeIcon(const QIcon& shown, double side = 1);
/// A rounded frame in the tone's wash, with no layout yet.
QFrame* makeTinted(Tone tone);
/// An icon and a word on a tinted pill, for a verdict or a status.
QWidget* makeBadge(const QString& text, Tone tone, const QString& iconName = {});
/// Wrapped text in the code font, with Copy. It scrolls past a dozen lines.
QWidget* makeCodeBlock(const QString& code);
/// A caption over a figure, and an optional remark under it.
QWidget* makeStat(const QString& caption, const QString& figure, const QString& remark = {},
                  Tone remarkTone = Tone::Muted);
/// Says, in the middle of an empty area, why it is empty.
QWidget* makePlaceholder(const QString& iconName, const QString& title, const QString& explanation);

QPushButton* makeButton(const QString& text, std::function<void()> clicked, bool primary = false);
QPushButton* makeLink(const QString& text, std::function<void()> clicked);
/// `name` is its tooltip and accessible name.
QAbstractButton* makeIconButton(const QString& iconName, const QString& name, std::function<void()> clicked);
QAbstractButton* makeCopyButton(const QString& name, const QString& text);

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

/// Asks where to save, starting in the folder last used. Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter);

/// Travels up from a widget to the window, which shows a banner or the help on a check.
void reportTrouble(QWidget* from, const QString& why);
void requestHelp(QWidget* from, std::string_view checkId);

} // namespace plumbline::ui
