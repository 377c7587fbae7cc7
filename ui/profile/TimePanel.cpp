#include "ui/profile/TimePanel.h"

#include "ui/charts/ChartParts.h"
#include "ui/profile/ProfileContent.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numeric>

namespace plumbline::ui {

/// Shares of a whole, side by side in the categories' colours. With one share it is a legend's swatch.
class PhaseBar : public QWidget {
public:
    using Shares = std::array<double, queryPhaseCount>;

    void setShares(const Shares& shares) {
        m_shares = shares;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath outline;
        outline.addRoundedRect(rect(), 3, 3);
        painter.setClipPath(outline);
        painter.fillRect(rect(), theme().raised);
        double left = 0;
        for (std::size_t phase = 0; phase < m_shares.size(); ++phase) {
            painter.fillRect(QRectF(left, 0, m_shares.at(phase) * width(), height()), theme().category(phase));
            left += m_shares.at(phase) * width();
        }
    }

private:
    Shares m_shares{};
};

TimePanel::TimePanel()
    : m_bar(new PhaseBar), m_events(new ListModel(eventColumns(), this)),
      m_operators(new ListModel(operatorColumns(), this)), m_phases(new QWidget),
      m_eventTable(new TableView("query-events", tr("Timeline"), m_events)) {
    m_phases->setObjectName("query-phases");
    QBoxLayout* phases = makeColumn(m_phases, 6);
    phases->setContentsMargins(12, 10, 12, 0);
    phases->addWidget(m_bar);
    auto* legend = new QWidget;
    m_legend = makeFlow(legend, 14);
    phases->addWidget(legend);
    offerImageExport(m_phases);

    auto* operators = new TableView("query-operators", tr("Operators"), m_operators, {.column = 1, .descending = true});
    m_operatorTable = operators;
    connect(operators, &TableView::keyActivated, this, &TimePanel::operatorRequested);
    QBoxLayout* tables = makeRow(nullptr, 12);
    tables->addWidget(m_eventTable, 1);
    tables->addWidget(m_operatorTable, 1);
    QBoxLayout* all = makeColumn(this, 6);
    all->addWidget(m_phases);
    all->addLayout(tables, 1);
}

void TimePanel::setContent(const ProfileContent& content) {
    m_events->setRows(content.eventRows);
    const bool summed =
        content.plan && std::ranges::any_of(content.plan->entries, &Operator::hasTaskTime, &PlanEntry::node);
    m_operators->setTitle(1, summed ? tr("Task time") : tr("Time"));
    m_operators->setRows(content.operatorRows);
    m_eventTable->setVisible(!content.eventRows.empty());
    m_operatorTable->setVisible(!content.operatorRows.empty());
    m_phases->setVisible(!content.phasesMs.empty());
    clearLayout(m_legend);
    if (content.phasesMs.size() != queryPhaseCount)
        return;
    const std::array<QString, queryPhaseCount> names{tr("Planning"), tr("Admission"), tr("Start-up"), tr("Execution"),
                                                     tr("Fetch")};
    const Wording& wording = content.wording;
    const double wholeMs = std::reduce(content.phasesMs.begin(), content.phasesMs.end());
    PhaseBar::Shares shares{};
    m_legend->addWidget(makeLabel(tr("%1 in all").arg(wording.number(wholeMs, Unit::Millis)), TextStyle::Strong));
    for (std::size_t phase = 0; phase < shares.size(); ++phase) {
        const double ms = content.phasesMs.at(phase);
        shares.at(phase) = wholeMs > 0 ? ms / wholeMs : 0;
        PhaseBar::Shares alone{};
        alone.at(phase) = 1;
        auto* swatch = new PhaseBar;
        swatch->setShares(alone);
        swatch->setFixedSize(em(0.7), em(0.7));
        auto* entry = new QWidget;
        QBoxLayout* row = makeRow(entry, 5);
        row->addWidget(swatch);
        row->addWidget(makeLabel(names.at(phase) + ' ' + wording.number(ms, Unit::Millis)));
        row->addWidget(makeLabel(wording.number(std::round(shares.at(phase) * 100) / 100, Unit::Share), TextStyle::Body,
                                 Tone::Muted));
        m_legend->addWidget(entry);
    }
    m_bar->setFixedHeight(em(1));
    m_bar->setShares(shares);
}

} // namespace plumbline::ui
