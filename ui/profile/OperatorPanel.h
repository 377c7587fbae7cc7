#pragma once

#include "ui/profile/PlanSheet.h"

#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace plumbline::ui {

/// All that is known of one operator: its findings with their fixes, its figures, and links to the rest.
class OperatorPanel : public QWidget {
    Q_OBJECT
public:
    OperatorPanel();

    void setOperator(const PlanSheet& sheet, const PlanEntry& entry);

signals:
    void closeRequested();
    void operatorRequested(std::int64_t id);
    void countersRequested(const plumbline::Evidence& evidence);
    void hostsRequested(const plumbline::Evidence& evidence);
    void stageRequested(const std::string& stage);

private:
    void addFinding(const PlanSheet& sheet, const Verdict& finding);
    void addOtherFindings(const PlanSheet& sheet, std::int64_t id);
    void addFigure(const QString& name, const QString& value);
    void addFigures(const PlanSheet& sheet, const PlanEntry& entry);
    void addLinks(const PlanSheet& sheet, const Operator& node);

    QBoxLayout* m_facts;
    QScrollArea* m_scrolling;
};

} // namespace plumbline::ui
