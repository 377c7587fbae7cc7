#pragma once

#include "ui/pages/Page.h"
#include "ui/pages/jobs/ShownJob.h"

class QBoxLayout;
class QScrollArea;

namespace plumbline::ui {

class VerdictList;

/// The first tab of a job: why it failed, its findings and those of its queries, its totals and where its time went.
/// The last comes first where no check explains half of the run.
class JobSummary : public QWidget {
    Q_OBJECT
public:
    explicit JobSummary(Workspace& workspace);

    void setJob(const std::shared_ptr<const ShownJob>& shown);

signals:
    void evidenceRequested(const plumbline::Verdict& verdict);
    void stageRequested(std::int64_t position);

private:
    void addFailure(const ShownJob& shown);
    void addVerdicts(const ShownJob& shown);
    void addQueryFindings(const ShownJob& shown);
    void addTotals(const Job& job);
    void addTime(const ShownJob& shown, const TimeBreakdown& time, QBoxLayout& into);
    void addFacts(const Job& job);
    [[nodiscard]] const Wording& wording() const { return m_workspace.openCase.wording(); }

    Workspace& m_workspace;
    std::optional<EntityId> m_job;
    QScrollArea* m_scrolling;
    QBoxLayout* m_above;
    QBoxLayout* m_ofQueries;
    VerdictList* m_verdicts;
    QBoxLayout* m_below;
};

} // namespace plumbline::ui
