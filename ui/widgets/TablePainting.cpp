#include "ui/widgets/TablePainting.h"

#include "ui/models/CellModel.h"
#include "ui/theme/Eliding.h"
#include "ui/theme/PlainTip.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace plumbline::ui {
namespace {

class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(Overflow overflow, QObject* parent) : QStyledItemDelegate(parent), m_overflow(std::move(overflow)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        const bool selected = option.state & QStyle::State_Selected;
        if (selected || option.state & QStyle::State_MouseOver)
            painter->fillRect(option.rect, selected ? theme().selection : theme().raised);
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme().raised);
        if (selected && index.column() == 0 && option.widget->hasFocus())
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme().fill(Tone::Accent));

        QRect room = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        paintBar(*painter, room, index.data(CellModel::barRole).toDouble());
        if (const auto mark = index.data(Qt::DecorationRole).value<QIcon>(); !mark.isNull()) {
            const int side = option.fontMetrics.height() - 1;
            mark.paint(painter, {room.left(), room.center().y() - side / 2, side, side});
            room.setLeft(room.left() + side + 5);
        }
        painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
        painter->setFont(option.font);
        const QString text = oneLine(index);
        const QString shown = elidedLine(option.fontMetrics, text, room.width());
        painter->drawText(room, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine, shown);
        if (shown != text)
            m_overflow(index.column(),
                       option.rect.width() - room.width() + option.fontMetrics.horizontalAdvance(text) + 2);
        painter->restore();
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override {
        if (index.data(Qt::ToolTipRole).isValid() ||
            option.fontMetrics.horizontalAdvance(oneLine(index)) + 2 * cellPadding < option.rect.width())
            return QStyledItemDelegate::helpEvent(event, view, option, index);
        QToolTip::showText(event->globalPos(), plainTip(index.data().toString()), view);
        return true;
    }

private:
    /// A thin line under the figure. Behind it, a short bar would look like a text cursor.
    static void paintBar(QPainter& painter, const QRect& room, double share) {
        constexpr double thickness = 3;
        const double length = room.width() * share;
        if (length < 1)
            return;
        QRectF bar(0, room.bottom() - thickness - 1, std::max(length, thickness), thickness);
        bar.moveRight(room.right() + 1);
        QColor colour = theme().fill(Tone::Accent);
        colour.setAlphaF(0.7F);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
    }

    static QString oneLine(const QModelIndex& index) { return index.data().toString().left(600).simplified(); }

    Overflow m_overflow;
};

/// Draws the sort order beside the title, where the style would draw it on top.
class TitleRow : public QHeaderView {
public:
    explicit TitleRow(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) { setSectionsClickable(true); }

    [[nodiscard]] QSize sizeHint() const override { return {0, em(1.85)}; }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const bool sorted = section == sortIndicatorSection();
        const QString arrow = !sorted ? "" : sortIndicatorOrder() == Qt::AscendingOrder ? " ↑" : " ↓";
        const QRect room = rect.adjusted(cellPadding, 0, -cellPadding, 0);
        QFont titleFont = font();
        titleFont.setWeight(QFont::Medium);
        painter->setFont(titleFont);
        painter->setPen(theme().ink(sorted ? Tone::Text : Tone::Muted));
        painter->drawText(
            room, model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt(),
            painter->fontMetrics().elidedText(model()->headerData(section, Qt::Horizontal).toString() + arrow,
                                              Qt::ElideRight, room.width()));
        painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme().border);
    }
};

} // namespace

QAbstractItemDelegate* makeCellDelegate(Overflow overflow, QObject* parent) {
    return new CellDelegate(std::move(overflow), parent);
}

QHeaderView* makeTitleRow(QWidget* parent) {
    return new TitleRow(parent);
}

} // namespace plumbline::ui
