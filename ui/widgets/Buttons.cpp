#include "ui/widgets/Buttons.h"

#include "ui/theme/PlainTip.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Layouts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QTextEdit>
#include <QTimer>
#include <QToolButton>
#include <QtMath>

namespace plumbline::ui {
namespace {

/// A button would take an ampersand for the mark of a shortcut.
QPushButton* plainButton(QString text, const char* look, std::function<void()> clicked) {
    auto* button = new QPushButton(text.replace("&", "&&"));
    button->setProperty("look", look);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    if (clicked)
        QObject::connect(button, &QPushButton::clicked, button, std::move(clicked));
    return button;
}

/// As high as its wrapped text, up to a limit.
class CodeText : public QTextEdit {
public:
    explicit CodeText(const QString& code) {
        setReadOnly(true);
        setTabChangesFocus(true);
        setAccessibleName(Panel::tr("Code"));
        setFont(codeFont());
        setPlainText(code);
        setFixedHeight(em(1.6));
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QTextEdit::resizeEvent(event);
        const int wanted = qCeil(document()->size().height());
        setVerticalScrollBarPolicy(wanted > em(12) ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        setFixedHeight(std::min(wanted, em(12)));
    }
};

} // namespace

QPushButton* makeButton(const QString& text, std::function<void()> clicked, bool primary) {
    return plainButton(text, primary ? "primary" : "button", std::move(clicked));
}

QPushButton* makeLink(const QString& text, std::function<void()> clicked) {
    QPushButton* link = plainButton(text, "link", std::move(clicked));
    link->setCursor(Qt::PointingHandCursor);
    link->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    return link;
}

QAbstractButton* makeIconButton(const QString& iconName, const QString& name, std::function<void()> clicked) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize({em(1), em(1)});
    button->setToolTip(plainTip(name));
    button->setAccessibleName(name);
    if (clicked)
        QObject::connect(button, &QToolButton::clicked, button, std::move(clicked));
    return button;
}

QAbstractButton* makeCopyButton(const QString& name, const QString& text) {
    QAbstractButton* button = makeIconButton("copy", name, {});
    QObject::connect(button, &QAbstractButton::clicked, button, [button, text] {
        QApplication::clipboard()->setText(text);
        button->setIcon(iconOf(Result::Pass));
        QTimer::singleShot(1200, button, [button] { button->setIcon(icon("copy")); });
    });
    return button;
}

QWidget* makeCodeBlock(const QString& code) {
    auto* block = new QFrame;
    block->setProperty("look", "code");
    block->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QBoxLayout* row = makeRow(block, 2);
    row->setContentsMargins(6, 3, 3, 3);
    row->addWidget(new CodeText(code), 1);
    row->addWidget(makeCopyButton(Panel::tr("Copy"), code), 0, Qt::AlignTop);
    return block;
}

} // namespace plumbline::ui
