#pragma once

#include "ui/pages/jobs/ShownJob.h"
#include "ui/state/Workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace plumbline::ui {

class BarChart;
class ListModel;
class StageSummary;
class Timeline;

/// One stage: its summary, the distribution of its attempts, their timeline by host, and the extreme ones.
/// It loads only while it is in view.
class TaskView : public QWidget {
    Q_OBJECT
public:
    explicit TaskView(Workspace& workspace);

    /// A job that is new here starts at its longest stage.
    void setJob(std::shared_ptr<const ShownJob> shown);
    /// With a verdict, it shows what that check measures, and marks the task that it blames.
    void showStage(std::size_t position, const Verdict* verdict = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();

    OpenCase& m_case;
    std::shared_ptr<const ShownJob> m_shown;
    QComboBox* m_stage;
    QComboBox* m_measure;
    QLabel* m_spread;
    StageSummary* m_summary;
    BarChart* m_distribution;
    Timeline* m_timeline;
    ListModel* m_extremes;
    CaseReader m_reader;
};

} // namespace plumbline::ui
