#pragma once

#include "core/model/Plan.h"
#include "ui/models/CellModel.h"

#include <QCoreApplication>

#include <string>
#include <vector>

namespace plumbline::ui {

/// The table of the stages that ran a Spark query.
class QueryStages {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::QueryStages)

public:
    QueryStages() = default;
    QueryStages(const Plan& plan, const Wording& wording);
    static std::vector<Column> columns();

    std::vector<Row> rows;
    std::vector<std::string> ids; ///< by a row's key
};

} // namespace plumbline::ui
