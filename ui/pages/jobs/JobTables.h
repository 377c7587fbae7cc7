#pragma once

#include "ui/models/CellModel.h"
#include "ui/pages/jobs/ShownJob.h"

#include <QCoreApplication>

namespace plumbline::ui {

/// The columns and rows of the tables in a job's detail. A row's key is its position.
class JobTables {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::JobTables)
public:
    static std::vector<Column> stageColumns();
    static std::vector<Row> stageRows(const ShownJob& shown, const Wording& wording);
    static std::vector<Column> queryColumns();
    /// Without the commands that ran no task.
    static std::vector<Row> queryRows(const ShownJob& shown, const Wording& wording);
    static std::vector<Column> failureColumns();
    static std::vector<Row> failureRows(const ShownJob& shown, const Wording& wording);
    static std::vector<Column> executorColumns();
    static std::vector<Row> executorRows(const ShownJob& shown, const Wording& wording);
    static std::vector<Column> counterColumns();
    static std::vector<Row> counterRows(const ShownJob& shown, const Wording& wording);
    static std::vector<Column> settingColumns();
    static std::vector<Row> settingRows(const ShownJob& shown, const Wording& wording);

private:
    static std::vector<Column> withTotals(std::vector<Column> columns);
};

} // namespace plumbline::ui
