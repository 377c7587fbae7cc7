#pragma once

#include <QWidget>

namespace plumbline::ui {

class ListModel;
class PhaseBar;
struct ProfileContent;

/// Where a query's time went: its phases, its timeline and its operators.
class TimePanel : public QWidget {
    Q_OBJECT
public:
    TimePanel();

    void setContent(const ProfileContent& content);

signals:
    void operatorRequested(std::int64_t id);

private:
    PhaseBar* m_bar;
    QLayout* m_legend;
    ListModel* m_events;
    ListModel* m_operators;
    QWidget* m_phases;
    QWidget* m_eventTable;
    QWidget* m_operatorTable;
};

} // namespace plumbline::ui
