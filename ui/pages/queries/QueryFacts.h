#pragma once

#include "core/checks/sql/SqlReview.h"
#include "ui/pages/Page.h"

class QBoxLayout;

namespace plumbline::ui {

class FactList;

/// All that is recorded of a query. Its user, pool, database and tables each list the queries that share them.
class QueryFacts : public QWidget {
    Q_OBJECT
public:
    explicit QueryFacts(Workspace& workspace);

    void setQuery(const Query& query, const SqlReview& review);

private:
    void addFilter(const QString& label, NameKind kind, const std::vector<std::string>& names,
                   std::string Filter::* part);

    Workspace& m_workspace;
    QBoxLayout* m_column = nullptr;
    FactList* m_identity = nullptr;
};

} // namespace plumbline::ui
