#include "tests/ui/TestWindow.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QDir>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTest>
#include <QTextEdit>

namespace plumbline::test {

TestWindow::TestWindow(const QString& casePath, QSize size) {
    m_window.resize(size);
    m_window.show();
    m_window.activateWindow();
    openCase().open(casePath);
    settle();
}

void TestWindow::settle() {
    constexpr int patienceMs = 300'000;
    // An answer may ask the next question from a queued call, so it takes a few quiet turns.
    for (int turn = 0; turn < 3; ++turn) {
        if (!QTest::qWaitFor([this] { return openCase().idle(); }, patienceMs))
            qFatal("The window did not come to rest");
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void TestWindow::turnTo(ui::PageId page) {
    navigator().turnTo(page);
    settle();
}

void TestWindow::press(const QString& text) {
    for (QAbstractButton* button : all<QAbstractButton>()) {
        if (button->text() == text || button->accessibleName() == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            settle();
            return;
        }
    }
    qFatal("No visible button \"%s\"", qPrintable(text));
}

void TestWindow::openTab(const QString& text) {
    for (QTabBar* bar : all<QTabBar>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->isTabVisible(tab) && bar->tabText(tab).startsWith(text)) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                settle();
                return;
            }
        }
    }
    qFatal("No visible tab \"%s\"", qPrintable(text));
}

QString TestWindow::visibleText() {
    constexpr int mostRows = 100;
    QStringList lines;
    for (const QLabel* label : all<QLabel>())
        lines += label->text();
    for (const QAbstractButton* button : all<QAbstractButton>())
        lines += button->text();
    for (const QTextEdit* edit : all<QTextEdit>())
        lines += edit->toPlainText();
    for (const QPlainTextEdit* edit : all<QPlainTextEdit>())
        lines += edit->toPlainText();
    for (const QAbstractItemView* view : all<QAbstractItemView>())
        for (int row = 0; view->model() && row < std::min(view->model()->rowCount(), mostRows); ++row)
            for (int column = 0; column < view->model()->columnCount(); ++column)
                lines += view->model()->index(row, column).data().toString();
    return lines.join(u'\n');
}

void TestWindow::photograph(const QString& name) {
    const QString folder = qEnvironmentVariable("PLUMBLINE_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QDir().mkpath(folder);
    const QSize before = m_window.size();
    for (const ui::ThemeChoice choice : {ui::ThemeChoice::Dark, ui::ThemeChoice::Light}) {
        m_window.setTheme(choice);
        for (const QSize size : {QSize(1920, 1080), QSize(1280, 720)}) {
            m_window.resize(size);
            settle();
            const QString look = choice == ui::ThemeChoice::Dark ? "dark" : "light";
            m_window.grab().save(QString("%1/%2-%3-%4.png").arg(folder, name, look).arg(size.height()));
        }
    }
    m_window.resize(before);
    settle();
}

} // namespace plumbline::test
