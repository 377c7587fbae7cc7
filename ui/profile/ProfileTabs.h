#pragma once

#include "core/model/Verdict.h"
#include "ui/state/Workspace.h"

class QTabWidget;

namespace plumbline::ui {

class CounterPanel;
class HostPanel;
class PlanPanel;
class TimePanel;
class Timeline;
struct ProfileContent;

/// Adds Plan, Time, Fragments, Hosts and Counters to a query's tabs, and shows those that the query has something for.
class ProfileTabs : public QObject {
    Q_OBJECT
public:
    /// It belongs to `tabs`.
    ProfileTabs(Workspace& workspace, QTabWidget* tabs);

    /// Loads on a worker. What the user has selected and opened stays if nothing has changed.
    void showQuery(EntityId id);
    /// Whether `showEvidence` has something to show.
    static bool pointsIntoProfile(const Evidence& evidence);
    /// Selects the operator, the counter and the host, and turns to their tab. It waits for a load that is under way.
    void showEvidence(const Evidence& evidence);

private:
    void fill(std::shared_ptr<const ProfileContent> content);

    Workspace& m_workspace;
    CaseReader m_reader;
    QTabWidget* m_tabs;
    PlanPanel* m_plan;
    TimePanel* m_time;
    Timeline* m_fragments;
    QWidget* m_fragmentsTab = nullptr;
    HostPanel* m_hosts;
    CounterPanel* m_counters;
    std::shared_ptr<const ProfileContent> m_content;
    std::optional<EntityId> m_wanted;
    std::optional<Evidence> m_awaitedEvidence;
};

} // namespace plumbline::ui
