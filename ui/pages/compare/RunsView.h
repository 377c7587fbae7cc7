#pragma once

#include "core/analysis/compare/PlanPairs.h"
#include "core/analysis/compare/RunProfile.h"
#include "ui/pages/Page.h"

class QBoxLayout;
class QStackedLayout;
class QTabWidget;

namespace plumbline::ui {

class ListModel;
class PlanChangesView;

/// Two runs or queries, or one and its baseline, side by side.
class RunsView : public QWidget {
    Q_OBJECT
public:
    explicit RunsView(Workspace& workspace);

    /// Shows the comparison of the navigator's place.
    void reload();

private:
    using Outcome = std::expected<RunComparison, Message>;
    enum class Side : std::uint8_t { Before, After };

    QWidget* makeDetails();
    void putEarlierRunFirst();
    void showComparison(const RunComparison& comparison, const std::vector<QueryPair>& plans);
    void showRefusal(const Message& why, const std::optional<RunProfile>& alone);
    void showNotice(const QString& title, const QString& explanation, const QString& action, Side side);
    void showSide(Side side, const ComparedSide& compared, Subject subject);
    void showSummary(const RunComparison& comparison);
    void showTables(const RunComparison& comparison);
    void choose(Side side);

    [[nodiscard]] const Comparison& chosen() const { return m_workspace.navigator.place().comparison; }
    [[nodiscard]] const Wording& wording() const { return m_workspace.openCase.wording(); }

    Workspace& m_workspace;
    CaseReader m_reader;
    QWidget* m_sides;
    std::array<QBoxLayout*, 2> m_sideBodies{};
    QStackedLayout* m_stack = nullptr;
    QBoxLayout* m_notice = nullptr;
    QBoxLayout* m_summary = nullptr;
    QTabWidget* m_tabs = nullptr;
    ListModel* m_totals = nullptr;
    ListModel* m_stages = nullptr;
    ListModel* m_operators = nullptr;
    ListModel* m_settings = nullptr;
    ListModel* m_plan = nullptr;
    PlanChangesView* m_planChanges = nullptr;
};

} // namespace plumbline::ui
