#pragma once

#include "core/analysis/findings/Findings.h"
#include "core/analysis/series/Trend.h"
#include "ui/pages/overview/ActivityTimeline.h"
#include "ui/pages/overview/RankedList.h"

#include <map>

namespace plumbline::ui {

/// The lasting changes, the costliest first. The open one has its likely causes and its trend.
class ChangeList : public RankedList {
    Q_OBJECT
public:
    explicit ChangeList(Workspace& workspace);

    void reload();
    /// A slowdown's card names the finding that it is the story of, and has its fix. Returns the id of the first
    /// change's finding, if it has one.
    std::string explainBy(const std::vector<Finding>& findings);

signals:
    /// For the timeline: when the first few steps happened.
    void markersChanged(const std::vector<plumbline::ui::ActivityTimeline::Marker>& markers);

protected:
    QWidget* makeCard(std::size_t entry) override;

private:
    struct Explanation {
        std::size_t entry = 0;
        std::vector<Message> causes;
        std::optional<Trend> trend;
    };
    struct Look;

    void present(std::vector<Change> changes);
    [[nodiscard]] Look lookOf(const Change& change) const;
    QWidget* makeTrend(const Change& change, const Trend& trend);

    std::vector<Change> m_changes;
    std::optional<Explanation> m_explained;
    std::map<std::size_t, Finding> m_findings; ///< by the entry that each tells of
    CaseReader m_reader;
    CaseReader m_explainer;
};

} // namespace plumbline::ui
