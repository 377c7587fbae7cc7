#include "ui/dialogs/composer/PartList.h"

#include "ui/theme/PlainTip.h"
#include "ui/theme/Theme.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QScrollBar>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace plumbline::ui {
namespace {

/// By `Placement`.
constexpr std::array placementTicks{Qt::Unchecked, Qt::PartiallyChecked, Qt::Checked};

} // namespace

PartList::PartList() {
    setObjectName("reportParts");
    setAccessibleName(tr("Parts of the report"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setDragDropMode(InternalMove);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        ReportPart& part = m_parts.at(static_cast<std::size_t>(indexOfTopLevelItem(item)));
        part.placement =
            static_cast<Placement>(std::ranges::find(placementTicks, item->checkState(0)) - placementTicks.begin());
        emit placed(part.key, part.placement);
    });
}

void PartList::setParts(std::vector<ReportPart> parts) {
    const std::string key = currentPart() ? currentPart()->key : std::string();
    m_parts = std::move(parts);
    constexpr int mostLinesOfAKind = 3;
    std::map<ReportPart::Kind, int> lines;
    for (const ReportPart& part : m_parts)
        if (part.placement == Placement::Section || ++lines[part.kind] <= mostLinesOfAKind)
            m_listed.insert(part.key);
    fill(static_cast<int>(std::ranges::find(m_parts, key, &ReportPart::key) - m_parts.begin()));
}

void PartList::listAll() {
    for (const ReportPart& part : m_parts)
        m_listed.insert(part.key);
    fill(currentIndex().row());
}

bool PartList::listsAll() const {
    return std::ranges::all_of(m_parts, [this](const ReportPart& part) { return m_listed.contains(part.key); });
}

const ReportPart* PartList::currentPart() const {
    const int row = currentIndex().row();
    return row >= 0 && row < std::ssize(m_parts) ? &m_parts[static_cast<std::size_t>(row)] : nullptr;
}

void PartList::fill(int current) {
    const std::array words{tr("Left out"), tr("One line"), tr("Section")};
    const QSignalBlocker quiet(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (const ReportPart& part : m_parts) {
        const std::size_t placement = std::to_underlying(part.placement);
        auto* item = new QTreeWidgetItem(this, {part.title, words.at(placement)});
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable | Qt::ItemIsDragEnabled |
                       (part.canBeLine() ? Qt::ItemIsUserTristate : Qt::NoItemFlags));
        item->setCheckState(0, placementTicks.at(placement));
        item->setHidden(!m_listed.contains(part.key));
        item->setToolTip(0, plainTip(part.title));
        item->setSizeHint(0, {0, em(1.5)});
        item->setForeground(0, theme().ink(part.placement == Placement::Section ? Tone::Text : Tone::Muted));
        item->setForeground(1, theme().ink(Tone::Muted));
    }
    setCurrentItem(topLevelItem(current));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void PartList::moveCurrent(int by) {
    int to = currentIndex().row() + by;
    while (topLevelItem(to) && topLevelItem(to)->isHidden())
        to += by;
    movePart(currentIndex().row(), to);
    scrollToItem(currentItem());
}

void PartList::movePart(int from, int to) {
    const auto count = static_cast<int>(m_parts.size());
    if (from < 0 || from >= count || to < 0 || to >= count || from == to)
        return;
    const auto moved = m_parts.begin() + from;
    const auto target = m_parts.begin() + to;
    if (moved->isAppendix() != target->isAppendix())
        return;
    if (from < to)
        std::rotate(moved, moved + 1, target + 1);
    else
        std::rotate(target, moved, moved + 1);
    fill(to);
    std::vector<std::string> keys;
    keys.reserve(m_parts.size());
    for (const ReportPart& part : m_parts)
        keys.push_back(part.key);
    emit reordered(keys);
}

// The rows are made again from the parts, so the view must not move or remove any itself.
void PartList::dropEvent(QDropEvent* event) {
    const int from = currentIndex().row();
    const int over = indexAt(event->position().toPoint()).row();
    const int before = dropIndicatorPosition() == BelowItem ? over + 1 : over;
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    stopAutoScroll();
    setState(NoState);
    if (over >= 0)
        movePart(from, before > from ? before - 1 : before);
    viewport()->update();
}

} // namespace plumbline::ui
