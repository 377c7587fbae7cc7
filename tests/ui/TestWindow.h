#pragma once

#include "ui/shell/MainWindow.h"

namespace plumbline::test {

/// The real window on a case file, such as a TestCase's.
class TestWindow {
public:
    explicit TestWindow(const QString& casePath, QSize size = {1280, 720});

    ui::MainWindow& window() { return m_window; }
    ui::Navigator& navigator() { return m_window.workspace().navigator; }
    ui::OpenCase& openCase() { return m_window.workspace().openCase; }

    /// Waits until every read and write has ended, and its answer is shown.
    void settle();
    void turnTo(ui::PageId page);
    /// Presses the visible button or link with that text or accessible name, and settles.
    void press(const QString& text);
    /// Clicks the visible tab whose text starts so, and settles.
    void openTab(const QString& text);

    /// The visible widgets of a type, with that object name if one is given.
    template <class Widget> QList<Widget*> all(const QString& name = {}) {
        QList<Widget*> found = m_window.findChildren<Widget*>(name);
        found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return found;
    }
    /// The first of them; ends the test run if there is none.
    template <class Widget> Widget& find(const QString& name = {}) {
        const QList<Widget*> found = all<Widget>(name);
        if (found.isEmpty())
            qFatal("No visible %s \"%s\"", Widget::staticMetaObject.className(), qPrintable(name));
        return *found.first();
    }
    /// The text of all visible labels, buttons, code blocks and cells, one a line.
    QString visibleText();

    /// If PLUMBLINE_SCREENSHOTS names a folder, saves the window there: light and dark, at 1280x720 and 1920x1080.
    void photograph(const QString& name);

private:
    ui::MainWindow m_window;
};

} // namespace plumbline::test
