#include "ui/profile/ProfileTabs.h"

#include "core/model/CounterTree.h"
#include "ui/profile/CounterPanel.h"
#include "ui/profile/FragmentPlot.h"
#include "ui/profile/HostPanel.h"
#include "ui/profile/OperatorPanel.h"
#include "ui/profile/PlanPanel.h"
#include "ui/profile/ProfileContent.h"
#include "ui/profile/TimePanel.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/RoomClaim.h"

#include <QTabWidget>

#include <QScrollArea>
#include <utility>

namespace plumbline::ui {

ProfileTabs::ProfileTabs(Workspace& workspace, QTabWidget* tabs)
    : QObject(tabs), m_workspace(workspace), m_reader(workspace.openCase), m_tabs(tabs), m_plan(new PlanPanel(false)),
      m_time(new TimePanel), m_fragments(new Timeline("fragment-timeline")), m_hosts(new HostPanel),
      m_counters(new CounterPanel) {
    const auto add = [tabs](QWidget* panel, const QString& title) {
        tabs->setTabVisible(tabs->addTab(panel, title), false);
    };
    add(m_plan, tr("Plan"));
    claimRoomWhileShown(m_plan);
    add(m_time, tr("Time"));
    auto* padded = new QWidget;
    makeColumn(padded)->addWidget(m_fragments);
    padded->layout()->setContentsMargins(14, 10, 14, 8);
    m_fragmentsTab = makeScrolling(padded);
    add(m_fragmentsTab, tr("Fragments"));
    add(m_hosts, tr("Hosts"));
    add(m_counters, tr("Counters"));
    connect(&m_plan->operatorPanel(), &OperatorPanel::countersRequested, this, [this](const Evidence& evidence) {
        m_tabs->setCurrentWidget(m_counters);
        m_counters->showEvidence(evidence);
    });
    connect(&m_plan->operatorPanel(), &OperatorPanel::hostsRequested, this, [this](const Evidence& evidence) {
        m_tabs->setCurrentWidget(m_hosts);
        m_hosts->showEvidence(evidence);
    });
    connect(&m_plan->operatorPanel(), &OperatorPanel::stageRequested, this,
            [this](const std::string& stage) { m_workspace.navigator.openStage(m_content->job.value(), stage); });
    connect(m_fragments, &Timeline::spanClicked, this, [this](std::int64_t node) {
        const auto instance = static_cast<std::size_t>(node);
        const Evidence place{.operatorId = topOperatorOf(*m_content->profile, instance),
                             .host = std::string(m_content->profile->nodes.at(instance).host)};
        m_tabs->setCurrentWidget(m_counters);
        m_counters->showEvidence(place);
    });
    connect(m_time, &TimePanel::operatorRequested, this, [this](std::int64_t id) { showEvidence({.operatorId = id}); });
}

void ProfileTabs::showQuery(EntityId id) {
    if (m_wanted != id)
        m_awaitedEvidence.reset();
    m_wanted = id;
    m_reader.ask([id, wording = m_workspace.openCase.wording(),
                  shown = m_content](Database& database) { return loadProfileContent(database, id, wording, shown); },
                 [this](std::shared_ptr<const ProfileContent> content) { fill(std::move(content)); });
}

void ProfileTabs::fill(std::shared_ptr<const ProfileContent> content) {
    if (content != m_content) {
        m_content = std::move(content);
        m_plan->setSheet(m_content->plan);
        m_time->setContent(*m_content);
        m_fragments->setPlot(m_content->fragments);
        m_hosts->setContent(m_content);
        m_counters->setContent(m_content);
        const auto offer = [this](QWidget* panel, bool offered) {
            if (!offered && m_tabs->currentWidget() == panel)
                m_tabs->setCurrentIndex(0);
            m_tabs->setTabVisible(m_tabs->indexOf(panel), offered);
        };
        offer(m_plan, !m_content->plan->entries.empty());
        offer(m_time,
              !m_content->phasesMs.empty() || !m_content->operatorRows.empty() || !m_content->eventRows.empty());
        offer(m_fragmentsTab, !m_content->fragments.spans.empty());
        offer(m_hosts, !m_content->hostRows.empty());
        offer(m_counters, m_content->profile != nullptr);
    }
    if (const auto evidence = std::exchange(m_awaitedEvidence, std::nullopt))
        showEvidence(*evidence);
}

bool ProfileTabs::pointsIntoProfile(const Evidence& evidence) {
    return evidence.operatorId || !evidence.counter.empty();
}

void ProfileTabs::showEvidence(const Evidence& evidence) {
    if (!m_content || m_content->id != m_wanted) {
        m_awaitedEvidence = evidence;
        return;
    }
    m_hosts->showEvidence(evidence);
    m_counters->showEvidence(evidence);
    if (evidence.operatorId && !m_content->plan->entries.empty()) {
        m_tabs->setCurrentWidget(m_plan);
        m_plan->showOperator(*evidence.operatorId);
    } else if (m_content->profile) {
        m_tabs->setCurrentWidget(m_counters);
    }
}

} // namespace plumbline::ui
