#include "ui/widgets/CountList.h"

#include "core/report/Wording.h"
#include "ui/theme/PlainTip.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace plumbline::ui {
namespace {

/// A count at the right of a row: plain, or a pill for fails or for warnings.
struct Tally {
    QRect rect;
    QString text;
    std::optional<Result> result;
};

std::vector<Tally> talliesOf(const CountItem& item, const QRect& row, const QFontMetrics& metrics) {
    std::vector<Tally> tallies;
    int right = row.right() - 10;
    const auto add = [&](std::int64_t count, std::optional<Result> result) {
        const QString text = Wording::forPeople().figure(count, Unit::Count);
        const int width = metrics.horizontalAdvance(text) + (result ? em(0.75) + 11 : 3);
        tallies.push_back({{right - width, row.top() + 3, width, row.height() - 6}, text, result});
        right -= width + 3;
    };
    if (item.count)
        add(*item.count, std::nullopt);
    if (item.warns > 0)
        add(item.warns, Result::Warn);
    if (item.fails > 0)
        add(item.fails, Result::Fail);
    return tallies;
}

class CountDelegate : public QStyledItemDelegate {
public:
    explicit CountDelegate(CountList* list) : QStyledItemDelegate(list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {em(4), itemOf(index).filter ? em(1.55) : em(1.9)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const CountItem& item = itemOf(index);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(option.font);
        if (item.filter)
            paintEntry(*painter, option, item);
        else
            paintHeading(*painter, option, item);
        painter->restore();
    }

private:
    [[nodiscard]] const CountItem& itemOf(const QModelIndex& index) const {
        return m_list->countItems().at(index.row());
    }

    static void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, const CountItem& item) {
        QFont font = option.font;
        font.setPointSizeF(font.pointSizeF() * 0.82);
        font.setWeight(QFont::DemiBold);
        font.setLetterSpacing(QFont::PercentageSpacing, 104);
        painter.setFont(font);
        painter.setPen(theme().ink(Tone::Muted));
        painter.drawText(option.rect.adjusted(12, 0, -8, -4), Qt::AlignBottom, QLocale().toUpper(item.label));
    }

    static void paintEntry(QPainter& painter, const QStyleOptionViewItem& option, const CountItem& item) {
        const bool selected = option.state & QStyle::State_Selected;
        if (selected || option.state & QStyle::State_MouseOver) {
            painter.setPen(option.state & QStyle::State_KeyboardFocusChange && option.state & QStyle::State_HasFocus
                               ? QPen(theme().ink(Tone::Accent))
                               : QPen(Qt::NoPen));
            painter.setBrush(selected ? theme().selection : theme().raised);
            painter.drawRoundedRect(QRectF(option.rect).adjusted(5, 0.5, -5, -0.5), 6, 6);
        }
        QRect room = option.rect.adjusted(12, 0, -10, 0);
        const auto paintIcon = [&](const QIcon& shown, int left, int side) {
            shown.paint(&painter, {left, option.rect.top() + (option.rect.height() - side) / 2, side, side});
        };
        if (!item.icon.isEmpty()) {
            paintIcon(icon(item.icon, item.tone), room.left(), em(0.95));
        }
        if (!item.icon.isEmpty() || item.isPart)
            room.setLeft(room.left() + em(1.35));
        for (const Tally& tally : talliesOf(item, option.rect, option.fontMetrics)) {
            const Tone tone = tally.result ? toneOf(*tally.result) : Tone::Muted;
            if (tally.result) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(theme().wash(tone));
                painter.drawRoundedRect(tally.rect, 5, 5);
                paintIcon(iconOf(*tally.result), tally.rect.left() + 4, em(0.75));
            }
            painter.setPen(theme().ink(tone));
            painter.drawText(tally.rect.adjusted(0, 0, tally.result ? -4 : 0, 0), Qt::AlignRight | Qt::AlignVCenter,
                             tally.text);
            room.setRight(tally.rect.left() - 4);
        }
        const bool none = item.count.value_or(0) + item.fails + item.warns == 0;
        painter.setPen(theme().ink(selected ? Tone::Accent : none || item.isPart ? Tone::Muted : Tone::Text));
        painter.drawText(room, Qt::AlignVCenter,
                         option.fontMetrics.elidedText(item.label, Qt::ElideRight, room.width()));
    }

    CountList* m_list;
};

} // namespace

CountList::CountList(const QString& name, const QString& title) {
    setObjectName(name);
    setAccessibleName(title);
    setItemDelegate(new CountDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setViewportMargins(0, 3, 0, 0);
    viewport()->setAttribute(Qt::WA_Hover);
}

void CountList::setItems(std::vector<CountItem> items, const Filter& current) {
    const int scrolledTo = verticalScrollBar()->value();
    Filter either = current;
    either.checkResult.reset();
    clear();
    m_items = std::move(items);
    for (const CountItem& entry : m_items) {
        auto* row = new QListWidgetItem(entry.label, this);
        const QString counts = entry.count
                                   ? QString::number(*entry.count)
                                   : tr("%1 with a problem, %2 with a warning").arg(entry.fails).arg(entry.warns);
        if (!entry.filter) {
            row->setFlags(Qt::NoItemFlags);
            continue;
        }
        const QString summary = QString("%1: %2").arg(entry.label, counts);
        row->setData(Qt::AccessibleTextRole, summary);
        row->setToolTip(plainTip(entry.tip.isEmpty() ? summary : QString("%1\n\n%2").arg(summary, entry.tip)));
        if (entry.filter == either)
            setCurrentItem(row);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolledTo);
}

QSize CountList::sizeHint() const {
    return {em(18), em(20)};
}

void CountList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (event->button() != Qt::LeftButton || !index.isValid() || !m_items[index.row()].filter)
        return;
    std::optional<Result> result;
    for (const Tally& tally : talliesOf(m_items[index.row()], visualRect(index), fontMetrics()))
        if (tally.rect.contains(event->pos()))
            result = tally.result;
    setCurrentIndex(index);
    choose(index.row(), result);
}

void CountList::keyPressEvent(QKeyEvent* event) {
    const int before = currentRow();
    QListWidget::keyPressEvent(event);
    if (currentRow() >= 0 &&
        (currentRow() != before || event->key() == Qt::Key_Return || event->key() == Qt::Key_Space))
        choose(currentRow(), std::nullopt);
}

void CountList::choose(int row, std::optional<Result> result) {
    std::optional<Filter> filter = m_items.at(row).filter;
    if (!filter)
        return;
    if (!filter->check.empty())
        filter->checkResult = result;
    emit chosen(*filter);
}

} // namespace plumbline::ui
