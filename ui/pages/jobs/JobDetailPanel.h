#pragma once

#include "ui/pages/Page.h"
#include "ui/widgets/Layouts.h"

namespace plumbline::ui {

class GraphView;
class JobSummary;
class PoolPanel;
class SearchableTable;
class StageTimelineView;
class StreamView;
class TaskView;
class TrendPanel;
class WhatIfView;
struct ShownJob;

/// One job: a heading, and a tab for each thing that its log tells.
class JobDetailPanel : public Panel {
    Q_OBJECT
public:
    explicit JobDetailPanel(Workspace& workspace);

    /// Hides the panel if there is no such job. A `focus` that is new here opens that stage's tasks.
    void showJob(std::optional<EntityId> id, const Focus& focus = {});

private:
    struct Loaded;
    void present(Loaded loaded);
    void fillHeading();
    void addQueryLink();
    [[nodiscard]] QWidget* tabOf(EvidenceView view) const;
    void showEvidence(const Verdict& verdict);
    void showStage(std::int64_t position);
    void offer(QWidget* tab, bool offered);

    Workspace& m_workspace;
    std::shared_ptr<const ShownJob> m_shown;
    Focus m_focus;
    QBoxLayout* m_heading;
    QTabWidget* m_tabs;
    JobSummary* m_summary;
    TrendPanel* m_trend;
    StreamView* m_streams;
    SearchableTable* m_queries;
    SearchableTable* m_stages;
    GraphView* m_graph;
    StageTimelineView* m_timeline;
    WhatIfView* m_whatIf;
    TaskView* m_tasks;
    PoolPanel* m_queue;
    SearchableTable* m_failures;
    SearchableTable* m_executors;
    SearchableTable* m_counters;
    SearchableTable* m_settings;
    CaseReader m_reader;
};

} // namespace plumbline::ui
