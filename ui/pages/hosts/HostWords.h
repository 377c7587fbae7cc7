#pragma once

#include "core/analysis/hosts/HostList.h"
#include "ui/charts/BarChart.h"
#include "ui/models/CellModel.h"

#include <QCoreApplication>

namespace plumbline::ui {

/// What the Hosts page says and draws.
class HostWords {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::HostWords)

public:
    static constexpr int queriesColumn = 3;

    static std::vector<Column> columns();
    /// The trouble that a column's figures are of, if any.
    static std::optional<HostTrouble> troubleIn(int column);
    static Row row(const ListedHost& host, std::int64_t key, const Wording& wording);

    /// The hosts that have some of that trouble, as places in `hosts`, the one with the most first.
    static std::vector<std::size_t> ranking(const std::vector<ListedHost>& hosts, HostTrouble trouble);
    static BarPlot plot(const std::vector<ListedHost>& hosts, HostTrouble trouble, const Wording& wording);
    /// Names the host with the most of that trouble, and holds it against its peers.
    static QString summary(const std::vector<ListedHost>& hosts, HostTrouble trouble, const Wording& wording);
    /// What to call the runs in which a host had that trouble.
    static Message labelOfRuns(const ListedHost& host, HostTrouble trouble);

private:
    static QString titleOf(HostTrouble trouble);
    static Cell standingCell(const ListedHost& host);
    static QString explanationOf(HostTrouble trouble, std::int64_t count, std::int64_t of, const Wording& wording);
};

} // namespace plumbline::ui
