#pragma once

#include "core/model/Verdict.h"

#include <QWidget>

class QBoxLayout;

namespace plumbline {
struct Operator;
}

namespace plumbline::ui {

class GraphView;
struct ProfileContent;

/// A query's plan, and beside it all that is known of the selected operator.
class PlanPanel : public QWidget {
    Q_OBJECT
public:
    PlanPanel();

    void setContent(std::shared_ptr<const ProfileContent> content);
    void showOperator(std::int64_t id);

signals:
    void countersRequested(const plumbline::Evidence& evidence);
    void hostsRequested(const plumbline::Evidence& evidence);
    void stageRequested(const std::string& stage);

private:
    void describeSelection();
    void addFindings(const Operator& node);
    void addFigure(const QString& name, std::optional<double> value, Unit unit);
    void addFigures(const Operator& node);
    void addTexts(const Operator& node);
    void addLinks(const Operator& node);

    std::shared_ptr<const ProfileContent> m_content;
    GraphView* m_graph;
    QWidget* m_side;
    QBoxLayout* m_facts;
};

} // namespace plumbline::ui
