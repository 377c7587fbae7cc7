#include "ui/profile/PoolPanel.h"

#include "ui/profile/PoolPlots.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QDoubleSpinBox>
#include <QScrollArea>
#include <QSignalBlocker>
#include <QSpinBox>

#include <algorithm>
#include <array>
#include <cmath>

namespace plumbline::ui {

PoolPanel::PoolPanel(Workspace& workspace)
    : m_workspace(workspace), m_summary(makeParagraph()), m_reason(makeParagraph({}, Tone::Muted)),
      m_lanes(new Timeline("pool-lanes")), m_stack(new StackChart("pool-stack", m_lanes)),
      m_holders(new ListModel(poolHolderColumns(), this)),
      m_holderTable(
          new TableView("pool-holders", tr("Who held the pool"), m_holders, {.column = 1, .descending = true})),
      m_fit(makeParagraph({}, Tone::Muted)), m_slots(new QSpinBox), m_poolGb(new QDoubleSpinBox),
      m_memLimitGb(new QDoubleSpinBox), m_outcome(makeParagraph()) {
    constexpr int mostVisibleHolders = 8;
    m_replay = makeReplay();
    m_holderTable->fitRows(mostVisibleHolders);
    m_lanes->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* content = new QWidget;
    QBoxLayout* column = makeColumn(content, 6);
    column->setContentsMargins(14, 10, 14, 8);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_summary, m_reason, m_stack, m_lanes, m_holderTable, m_fit, m_replay})
        column->addWidget(part);
    column->addStretch();
    makeColumn(this)->addWidget(makeScrolling(content));
    connect(m_lanes, &Timeline::spanClicked, this, &PoolPanel::openNeighbour);
    connect(m_holderTable, &TableView::keyActivated, this, &PoolPanel::openNeighbour);
}

QWidget* PoolPanel::makeReplay() {
    auto* replay = new QWidget;
    QBoxLayout* row = makeRow(replay);
    row->addWidget(makeLabel(tr("What if"), TextStyle::Strong));
    m_slots->setObjectName("pool-slots");
    m_slots->setAccessibleName(tr("Queries at once"));
    m_slots->setRange(1, 100'000);
    m_slots->setSuffix(tr(" at once"));
    row->addWidget(m_slots);
    connect(m_slots, &QSpinBox::valueChanged, this, &PoolPanel::replay);
    const auto addSize = [&](QDoubleSpinBox* box, const char* name, const QString& title) {
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->setPrefix(title + ": ");
        box->setSuffix(tr(" GB"));
        box->setRange(0, 1e6);
        row->addWidget(box);
        connect(box, &QDoubleSpinBox::valueChanged, this, &PoolPanel::replay);
    };
    addSize(m_poolGb, "pool-memory", tr("Pool"));
    addSize(m_memLimitGb, "pool-mem-limit", QStringLiteral("MEM_LIMIT"));
    m_poolGb->setMinimum(0.01);
    m_memLimitGb->setSingleStep(0.5);
    m_memLimitGb->setSpecialValueText(tr("MEM_LIMIT as it was"));
    row->addWidget(m_outcome, 1);
    return replay;
}

void PoolPanel::setPool(HeldPool held) {
    const Wording& wording = m_workspace.openCase.wording();
    const bool isSameWait = m_held.model && held.waiter.id == m_held.waiter.id;
    m_held = std::move(held);
    m_summary->setText(wording(m_held.summary));
    QStringList remarks;
    if (!m_held.reason.empty())
        remarks += tr("Impala's reason: %1").arg(wording.name(NameKind::Error, m_held.reason));
    if (m_held.leftOut > 0)
        remarks += tr("%1 more runs, which held the least, are not drawn.").arg(m_held.leftOut);
    m_reason->setText(remarks.join('\n'));
    m_reason->setVisible(!remarks.empty());
    m_lanes->setPlot(poolLanesOf(m_held, wording));
    m_stack->setPlot(poolStackOf(m_held));
    m_stack->setVisible(m_stack->peak() > 0);
    m_holders->setRows(poolHolderRows(m_held, wording));
    const bool hasHolders = m_holders->rowCount() > 0;
    m_holderTable->setVisible(hasHolders);

    m_fit->setVisible(hasHolders && m_held.pool.subject == Subject::Query);
    m_fit->setText(m_held.model
                       ? wording(queueModelInWords(m_held.busyPeriod, *m_held.model))
                       : tr("No replay of this queue is known to give the recorded waits, so there is no estimate "
                            "for other limits. The case may lack some of the pool's queries, or other pools "
                            "filled the hosts."));
    m_replay->setVisible(m_held.model.has_value());
    if (!isSameWait)
        offerReplay();
    replay();
}

void PoolPanel::offerReplay() {
    const QueueLimits limits = m_held.model ? m_held.model->limits : QueueLimits{};
    m_slots->setVisible(limits.running.has_value());
    m_poolGb->setVisible(limits.poolBytes.has_value());
    m_memLimitGb->setVisible(limits.poolBytes.has_value());
    const std::array blockers{QSignalBlocker(m_slots), QSignalBlocker(m_poolGb), QSignalBlocker(m_memLimitGb)};
    m_slots->setValue(static_cast<int>(std::min<std::int64_t>(limits.running.value_or(1), m_slots->maximum())));
    m_poolGb->setValue(std::ceil(100.0 * static_cast<double>(limits.poolBytes.value_or(0)) / gigabyte) / 100);
    m_memLimitGb->setValue(0);
}

void PoolPanel::replay() {
    if (!m_held.model)
        return;
    QueueLimits limits;
    if (m_held.model->limits.running)
        limits.running = m_slots->value();
    else
        limits.poolBytes = wholeOf(m_poolGb->value() * gigabyte);
    if (m_memLimitGb->value() > 0)
        limits.memLimitBytes = wholeOf(m_memLimitGb->value() * gigabyte);
    m_outcome->setText(m_workspace.openCase.wording()(
        queueChangeInWords(recordedQueue(m_held.busyPeriod), replayQueue(m_held.busyPeriod, limits))));
}

void PoolPanel::openNeighbour(std::int64_t position) {
    const EntityId id = m_held.neighbours.at(position).run.id;
    if (id != m_held.waiter.id)
        m_workspace.navigator.open(m_held.pool.subject == Subject::Job ? PageId::Jobs : PageId::Queries, id);
}

} // namespace plumbline::ui
