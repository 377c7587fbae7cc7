#pragma once

#include <QString>

#include <vector>

namespace plumbline::ui {

struct SqlExample {
    QString title;
    QString sql;
};

std::vector<SqlExample> sqlExamples();

} // namespace plumbline::ui
