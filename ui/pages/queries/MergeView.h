#pragma once

#include "core/sql/MergeRewrite.h"
#include "ui/pages/queries/SqlView.h"

class QLabel;

namespace plumbline::ui {

/// A MERGE and its rewrite, ready to show. It is made on a worker.
struct ShownMerge {
    ShownMerge(std::string_view sql, sql::MergeRewrite merge, Dialect dialect, const Wording& wording);

    sql::MergeRewrite rewrite;
    ShownSql original;
    ShownSql rewritten;
    QStringList warnings;
};

/// A MERGE beside its multi-insert. Each WHEN clause has the colour of its leg, and a click on one shows the other.
class MergeView : public QWidget {
    Q_OBJECT
public:
    explicit MergeView(const QString& name);

    void setMerge(ShownMerge merge);

private:
    void showLeg(int leg);

    SqlView* m_original;
    SqlView* m_rewritten;
    QLabel* m_warnings;
    std::vector<sql::MergeLeg> m_legs;
};

} // namespace plumbline::ui
