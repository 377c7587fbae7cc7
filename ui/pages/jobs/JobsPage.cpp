#include "ui/pages/jobs/JobsPage.h"

#include "ui/pages/jobs/JobDetailPanel.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/RunsPanel.h"

#include <QCoreApplication>

namespace plumbline::ui {
namespace {

class JobsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::JobsPage)

public:
    explicit JobsPage(Workspace& workspace)
        : Page(workspace),
          m_runs(new RunsPanel(workspace, Subject::Job,
                               tr("This case has no jobs. Import Spark event logs, or MapReduce or Hive histories."))),
          m_detail(new JobDetailPanel(workspace)) {
        makeColumn(this)->addWidget(m_runs->arrangeWith(m_detail));
    }

protected:
    void reload() override { m_runs->reload(); }
    void refilter(const Filter&) override { m_runs->refilter(); }

    void showSelection() override {
        m_runs->showSelection();
        m_detail->showJob(place().selection, place().focus);
    }

private:
    RunsPanel* m_runs;
    JobDetailPanel* m_detail;
};

} // namespace

Page* makeJobsPage(Workspace& workspace) {
    return new JobsPage(workspace);
}

} // namespace plumbline::ui
