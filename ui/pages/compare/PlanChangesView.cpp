#include "ui/pages/compare/PlanChangesView.h"

#include "ui/pages/compare/DifferenceCells.h"
#include "ui/profile/PlanPanel.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>

namespace plumbline::ui {

PlanChangesView::PlanChangesView(Workspace& workspace)
    : m_workspace(workspace), m_reader(workspace.openCase), m_choice(new QComboBox),
      m_remark(new ElidedLabel({}, TextStyle::Body, Tone::Muted)), m_plan(new PlanPanel(true)) {
    m_choice->setObjectName("comparedQuery");
    m_choice->setAccessibleName(tr("Query"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(20);
    QBoxLayout* row = makeRow(nullptr, 12);
    row->setContentsMargins(8, 6, 10, 0);
    row->addWidget(m_choice, 1);
    row->addWidget(m_remark, 1);
    row->addWidget(makeLink(tr("Open the query"), [this] {
        m_workspace.navigator.open(PageId::Queries, m_pairs.at(m_choice->currentIndex()).shown());
    }));
    QBoxLayout* column = makeColumn(this, 0);
    column->addLayout(row);
    column->addWidget(m_plan, 1);
    connect(m_choice, &QComboBox::activated, this, &PlanChangesView::load);
}

void PlanChangesView::setPairs(std::vector<QueryPair> pairs, bool againstBaseline) {
    constexpr int longestName = 100;
    const Wording& wording = m_workspace.openCase.wording();
    const auto chosen = m_pairs.empty()
                            ? pairs.end()
                            : std::ranges::find(pairs, m_pairs.at(m_choice->currentIndex()).shown(), &QueryPair::shown);
    const int place = chosen == pairs.end() ? 0 : static_cast<int>(chosen - pairs.begin());
    m_pairs = std::move(pairs);
    m_againstBaseline = againstBaseline;
    m_choice->clear();
    for (const QueryPair& pair : m_pairs)
        m_choice->addItem(QString("%1 · %2").arg(fromToCell(wording, pair.duration).text,
                                                 wording(pair.name).simplified().left(longestName)));
    m_choice->setCurrentIndex(place);
    m_choice->setVisible(m_pairs.size() > 1);
    m_reader.drop();
    m_stale = true;
    if (isVisible())
        load();
}

void PlanChangesView::showEvent(QShowEvent* /*event*/) {
    if (m_stale)
        load();
}

void PlanChangesView::load() {
    m_stale = false;
    if (m_pairs.empty())
        return;
    const QueryPair& pair = m_pairs.at(m_choice->currentIndex());
    const Wording& wording = m_workspace.openCase.wording();
    QStringList remarks;
    if (m_pairs.size() == 1)
        remarks += tr("Duration: %1.").arg(fromToCell(wording, pair.duration).text);
    if (!pair.before)
        remarks += m_againstBaseline ? tr("The baseline's median run did not have this query.")
                                     : tr("The earlier run did not have this query.");
    else if (!pair.after)
        remarks += tr("The later run did not have this query.");
    else if (m_againstBaseline)
        remarks += tr("Against the baseline's median run, of %1.").arg(wording.figure(pair.beforeStartMs, Unit::Time));
    else
        remarks += tr("Red grew, and green shrank.");
    m_remark->setText(remarks.join(u' '));
    m_reader.ask(
        [pair, wording](Database& database) {
            return std::make_shared<const PlanSheet>(loadComparedPlans(database, pair, wording));
        },
        [this](std::shared_ptr<const PlanSheet> sheet) { m_plan->setSheet(std::move(sheet)); });
}

} // namespace plumbline::ui
