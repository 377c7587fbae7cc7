#pragma once

#include "ui/pages/Page.h"
#include "ui/widgets/Layouts.h"

namespace plumbline::ui {

class IssuePanel;
class MergeView;
class PoolPanel;
class ProfileTabs;
class QueryFacts;
class SearchableTable;
class TrendPanel;
class VerdictList;

/// One query: why it failed, its health checks and SQL issues, its profile, its trend and its facts.
class QueryDetail : public Panel {
    Q_OBJECT
public:
    explicit QueryDetail(Workspace& workspace);

    /// It hides itself if there is none, or the query has gone. A `focus` that is new here opens that operator.
    void showQuery(std::optional<EntityId> id, const Focus& focus = {});

signals:
    void enlargeRequested();
    void closed();

private:
    struct Loaded;
    static std::optional<Loaded> load(Database& database, EntityId id, const Wording& wording,
                                      const Thresholds& thresholds);
    void present(Loaded loaded);
    void fillHeading(const Loaded& loaded);
    void fillFindings(Loaded& loaded);

    Workspace& m_workspace;
    QBoxLayout* m_heading;
    QTabWidget* m_tabs;
    IssuePanel* m_issues;
    QBoxLayout* m_failure;
    VerdictList* m_verdicts;
    MergeView* m_merge;
    PoolPanel* m_pool;
    ProfileTabs* m_profile;
    SearchableTable* m_stages;
    TrendPanel* m_trend;
    QueryFacts* m_facts;
    std::optional<EntityId> m_shown;

    Focus m_focus;
    std::optional<EntityId> m_job; ///< the one that has its stages
    std::vector<std::string> m_stageIds;
    CaseReader m_reader;
};

} // namespace plumbline::ui
