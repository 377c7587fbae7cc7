#pragma once

#include "ui/pages/jobs/ShownJob.h"
#include "ui/state/OpenCase.h"

#include <QWidget>

#include <memory>

class QBoxLayout;

namespace plumbline::ui {

class ListModel;
class SizeChart;
class TableView;

/// A Spark job's duration and cost on other numbers of cores, and the size to choose. It replays the job only while it
/// is in view.
class WhatIfView : public QWidget {
    Q_OBJECT
public:
    explicit WhatIfView(OpenCase& openCase);
    void setJob(std::shared_ptr<const ShownJob> shown);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Loaded;
    static Loaded replay(Database& database, const ShownJob& shown, const Wording& wording);
    void load();
    void present(Loaded loaded);

    OpenCase& m_case;
    std::shared_ptr<const ShownJob> m_shown;
    bool m_stale = false;
    QBoxLayout* m_words;
    QWidget* m_estimates;
    SizeChart* m_durations;
    SizeChart* m_costs;
    ListModel* m_sizes;
    TableView* m_table;
    QBoxLayout* m_remarks;
    CaseReader m_reader;
};

} // namespace plumbline::ui
