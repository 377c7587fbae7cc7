#include "ui/shell/SuggestionList.h"

#include "ui/theme/Theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace plumbline::ui {
namespace {

int suggestionHeight() {
    return em(1.7);
}

class SuggestionDelegate : public QStyledItemDelegate {
public:
    explicit SuggestionDelegate(SuggestionList* list) : QStyledItemDelegate(list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {em(4), suggestionHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Suggestion& suggestion = m_list->suggestions().at(index.row());
        painter->save();
        painter->setFont(option.font);
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(option.rect, option.state & QStyle::State_Selected ? theme().selection : theme().raised);
        const int side = em(0.95);
        icon(suggestion.icon).paint(painter, {option.rect.left() + 8, option.rect.center().y() - side / 2, side, side});
        QRect room = option.rect.adjusted(side + 16, 0, -10, 0);
        const QString remark = option.fontMetrics.elidedText(suggestion.remark, Qt::ElideRight, room.width() / 2);
        painter->setPen(theme().ink(Tone::Muted));
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, remark);
        room.setRight(room.right() - option.fontMetrics.horizontalAdvance(remark) - 12);
        painter->setPen(theme().ink(Tone::Text));
        painter->drawText(room, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(suggestion.text, Qt::ElideMiddle, room.width()));
        painter->restore();
    }

private:
    SuggestionList* m_list;
};

} // namespace

SuggestionList::SuggestionList(QWidget* box) : QListWidget(box->window()), m_box(box) {
    setObjectName("suggestions");
    setAccessibleName(tr("Suggestions"));
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new SuggestionDelegate(this));
    viewport()->setAttribute(Qt::WA_Hover);
    hide();
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { take(index.row()); });
}

void SuggestionList::offer(std::vector<Suggestion> suggestions) {
    const QString marked = currentItem() && isVisible() ? currentItem()->text() : QString();
    clear();
    m_suggestions = std::move(suggestions);
    for (const Suggestion& suggestion : m_suggestions) {
        auto* row = new QListWidgetItem(suggestion.text, this);
        row->setData(Qt::AccessibleDescriptionRole, suggestion.remark);
        if (suggestion.text == marked && !currentItem())
            setCurrentItem(row);
    }
    constexpr int mostRows = 14;
    ensurePolished();
    setGeometry({m_box->mapTo(parentWidget(), QPoint(0, m_box->height() + 3)),
                 QSize(em(32), std::min(count(), mostRows) * suggestionHeight() + 2 * frameWidth())});
    setVisible(count() > 0);
    raise();
}

void SuggestionList::step(int rows) {
    const int places = count() + 1;
    setCurrentRow((currentRow() + 1 + rows + places) % places - 1);
}

void SuggestionList::take(int row) {
    const std::function<void()> act = m_suggestions.at(row).take; // it may offer other suggestions
    hide();
    act();
}

} // namespace plumbline::ui
