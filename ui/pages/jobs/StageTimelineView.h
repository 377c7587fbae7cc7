#pragma once

#include "ui/charts/Timeline.h"
#include "ui/pages/jobs/ShownJob.h"
#include "ui/state/OpenCase.h"

#include <QWidget>

#include <memory>

class QScrollArea;

namespace plumbline::ui {

class CoreChart;

/// A job's stages over time and, under them, its cores held and busy. It reads the tasks only while it is in view.
class StageTimelineView : public QWidget {
    Q_OBJECT
public:
    explicit StageTimelineView(OpenCase& openCase);
    void setJob(std::shared_ptr<const ShownJob> shown, TimelinePlot stages);

signals:
    void stageClicked(std::int64_t position);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void loadCores();

    OpenCase& m_case;
    std::shared_ptr<const ShownJob> m_shown;
    bool m_stale = false;
    Timeline* m_timeline;
    QScrollArea* m_scrolling;
    CoreChart* m_cores;
    CaseReader m_reader;
};

} // namespace plumbline::ui
