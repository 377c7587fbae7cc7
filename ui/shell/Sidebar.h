#pragma once

#include "ui/pages/Page.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace plumbline::ui {

QString titleOf(PageId page);
inline constexpr std::array allPages{PageId::Overview,  PageId::Jobs,  PageId::Queries, PageId::Tables, PageId::Compare,
                                     PageId::Resources, PageId::Hosts, PageId::Console, PageId::Sources};

/// The case's name, the pages with their counts, and buttons for `actions` at the foot.
class Sidebar : public QFrame {
    Q_OBJECT
public:
    Sidebar(Workspace& workspace, const QList<QAction*>& actions);

    [[nodiscard]] QSize sizeHint() const override;

private:
    void follow();

    struct Entry {
        QPushButton* button;
        QLabel* count;
    };
    Workspace& m_workspace;
    QLabel* m_caseName;
    QWidget* m_madeUp;
    QWidget* m_strict;
    std::vector<Entry> m_entries;
};

} // namespace plumbline::ui
