#pragma once

#include "core/analysis/series/Trend.h"
#include "ui/pages/overview/ActivityTimeline.h"
#include "ui/pages/overview/RankedList.h"

namespace plumbline::ui {

/// The lasting changes, the costliest first. The open one has its likely causes and its trend.
class ChangeList : public RankedList {
    Q_OBJECT
public:
    explicit ChangeList(Workspace& workspace);

    void reload();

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
    CaseReader m_reader;
    CaseReader m_explainer;
};

} // namespace plumbline::ui
