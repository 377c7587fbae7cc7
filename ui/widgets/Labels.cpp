#include "ui/widgets/Labels.h"

#include "ui/theme/PlainTip.h"
#include "ui/widgets/Layouts.h"
#include <QBoxLayout>
#include <QHelpEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>
#include <array>

namespace plumbline::ui {
namespace {

void dress(QLabel* label, const QString& text, TextStyle style, Tone tone) {
    constexpr std::array styles{"body", "caption", "strong", "heading", "title", "figure"};
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("textStyle", styles.at(static_cast<std::size_t>(style)));
    setTone(label, tone);
}

class IconLabel : public QWidget {
public:
    IconLabel(QIcon shown, double side) : m_icon(std::move(shown)), m_side(side) {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }
    [[nodiscard]] QSize sizeHint() const override { return {em(m_side), em(m_side)}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
    double m_side;
};

} // namespace

QLabel* makeLabel(const QString& text, TextStyle style, Tone tone) {
    auto* label = new QLabel;
    dress(label, text, style, tone);
    return label;
}

QLabel* makeParagraph(const QString& text, Tone tone, TextStyle style) {
    QLabel* label = makeLabel(text, style, tone);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // or one long word would widen the window
    return label;
}

void setTone(QWidget* label, Tone tone) {
    constexpr std::array tones{"text", "muted", "accent", "pass", "warn", "fail"};
    label->setProperty("tone", tones.at(static_cast<std::size_t>(tone)));
    if (label->testAttribute(Qt::WA_WState_Polished)) {
        label->style()->unpolish(label);
        label->style()->polish(label);
    }
}

ElidedLabel::ElidedLabel(const QString& text, TextStyle style, Tone tone) {
    dress(this, text.simplified(), style, tone);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {std::min(em(2), sizeHint().width()), QLabel::minimumSizeHint().height()};
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || sizeHint().width() <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(text()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(contentsRect(), static_cast<int>(alignment() | Qt::TextSingleLine),
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

QWidget* makeIcon(const QIcon& shown, double side) {
    return new IconLabel(shown, side);
}

QFrame* makeTinted(Tone tone) {
    auto* frame = new QFrame;
    frame->setProperty("look", "tinted");
    setTone(frame, tone);
    return frame;
}

QWidget* makeBadge(const QString& text, Tone tone, const QString& iconName) {
    QFrame* badge = makeTinted(tone);
    badge->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QBoxLayout* row = makeRow(badge, 4);
    row->setContentsMargins(7, 3, 8, 3);
    if (!iconName.isEmpty())
        row->addWidget(makeIcon(icon(iconName, tone), 0.9));
    row->addWidget(makeLabel(text, TextStyle::Caption, tone));
    return badge;
}

QWidget* makeStat(const QString& caption, const QString& figure, const QString& remark, Tone remarkTone) {
    auto* stat = new QWidget;
    QBoxLayout* column = makeColumn(stat, 1);
    column->addWidget(makeLabel(caption, TextStyle::Caption, Tone::Muted));
    column->addWidget(makeLabel(figure, TextStyle::Figure));
    if (!remark.isEmpty())
        column->addWidget(makeLabel(remark, TextStyle::Caption, remarkTone));
    column->addStretch();
    return stat;
}

QWidget* makePlaceholder(const QString& iconName, const QString& title, const QString& explanation) {
    auto* placeholder = new QWidget;
    QBoxLayout* column = makeColumn(placeholder, 6);
    column->setContentsMargins(em(2), em(1), em(2), em(1));
    column->addStretch();
    column->addWidget(makeIcon(icon(iconName), 2.2), 0, Qt::AlignHCenter);
    for (QLabel* label : {makeLabel(title, TextStyle::Heading), makeParagraph(explanation, Tone::Muted)}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addStretch();
    return placeholder;
}

} // namespace plumbline::ui
