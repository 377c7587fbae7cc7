#pragma once

#include "ui/pages/jobs/ShownJob.h"
#include "ui/state/Workspace.h"

#include <QWidget>

class QLayout;

namespace plumbline::ui {

class BarChart;

/// Above a stage's tasks: what its task time consists of, and links to its query and its operators.
class StageSummary : public QWidget {
    Q_OBJECT

public:
    explicit StageSummary(Workspace& workspace);
    void setStage(const ShownJob& shown, std::size_t position);

private:
    void addLinks(const Stage& stage, const JobQuery& query);

    Workspace& m_workspace;
    QLayout* m_links;
    BarChart* m_split;
};

} // namespace plumbline::ui
