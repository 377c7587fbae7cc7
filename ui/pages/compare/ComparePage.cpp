#include "ui/pages/compare/ComparePage.h"

#include "core/store/analysis/RunChoices.h"
#include "ui/pages/compare/PeriodChooser.h"
#include "ui/pages/compare/PeriodsView.h"
#include "ui/pages/compare/RunsView.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QTabWidget>

namespace plumbline::ui {
namespace {

class ComparePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::ComparePage)
public:
    explicit ComparePage(Workspace& workspace)
        : Page(workspace), m_reader(workspace.openCase), m_tabs(makeTabs("compareMode")),
          m_runs(new RunsView(workspace)), m_periods(new PeriodsView(workspace)) {
        m_tabs->addTab(m_runs, tr("Runs and queries"));
        m_tabs->addTab(m_periods, tr("Periods"));
        for (QWidget* view : std::initializer_list<QWidget*>{m_runs, m_periods})
            view->layout()->setContentsMargins(0, 8, 0, 0);
        makeColumn(this)->addWidget(m_tabs);
        connect(m_tabs, &QTabWidget::currentChanged, this, &ComparePage::changeMode);
        connect(&workspace.openCase, &OpenCase::opened, this, [this] { m_lastRuns = m_lastPeriods = {}; });
    }

protected:
    void reload() override {
        const Comparison& chosen = place().comparison;
        const QSignalBlocker quiet(m_tabs);
        if (chosen.before && chosen.after) {
            m_lastPeriods = chosen;
            m_tabs->setCurrentWidget(m_periods);
            m_periods->reload();
        } else {
            m_lastRuns = chosen;
            m_tabs->setCurrentWidget(m_runs);
            m_runs->reload();
        }
    }

private:
    void changeMode() {
        m_reader.drop();
        if (m_tabs->currentWidget() == m_runs)
            navigator().compare(m_lastRuns);
        else if (m_lastPeriods.after && !place().filter.time.sinceMs)
            navigator().compare(m_lastPeriods);
        else
            m_reader.ask(&spanOfRuns, [this](const TimeRange& span) {
                navigator().compare(defaultPeriods(place().filter.time, span));
            });
    }

    CaseReader m_reader;
    QTabWidget* m_tabs;
    RunsView* m_runs;
    PeriodsView* m_periods;
    Comparison m_lastRuns;
    Comparison m_lastPeriods;
};

} // namespace

Page* makeComparePage(Workspace& workspace) {
    return new ComparePage(workspace);
}

} // namespace plumbline::ui
