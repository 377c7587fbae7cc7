#include "ui/pages/hosts/HostWords.h"

#include <algorithm>
#include <numeric>

namespace plumbline::ui {
namespace {

constexpr int firstTroubleColumn = 5;
constexpr int columnsOfTrouble = 3;
constexpr std::size_t mostHostBars = 6;

} // namespace

QString HostWords::titleOf(HostTrouble trouble) {
    const std::array titles{tr("Failed attempts"), tr("Slow tasks"), tr("Lost executors")};
    return titles.at(std::to_underlying(trouble));
}

std::vector<Column> HostWords::columns() {
    std::vector<Column> all{{.title = tr("Host"), .width = 9, .stretch = true, .id = "host"},
                            {.title = tr("Against its peers"), .width = 8.5, .id = "standing", .worstFirst = true},
                            {.title = tr("Jobs"), .unit = Unit::Count, .width = 3, .id = "jobs"},
                            {.title = tr("Queries"), .unit = Unit::Count, .width = 3, .id = "queries"},
                            {.title = tr("Attempts"), .unit = Unit::Count, .width = 3, .id = "attempts"}};
    const std::array titles{tr("Failed"), tr("Slow"), tr("Lost")};
    for (const HostTrouble trouble : hostTroubles) {
        const QString& title = titles.at(std::to_underlying(trouble));
        const bool optional = trouble == HostTrouble::LostExecutors;
        all.push_back({.title = title, .unit = Unit::Count, .width = 3});
        all.push_back({.title = tr("Rate"), .unit = Unit::Share, .width = 3, .optional = optional});
        all.push_back({.title = tr("Peers"), .unit = Unit::Share, .width = 3, .optional = optional});
    }
    all.push_back({.title = tr("Task time"),
                   .unit = Unit::Millis,
                   .bar = true,
                   .width = 6.5,
                   .optional = true,
                   .id = "task-time"});
    return all;
}

std::optional<HostTrouble> HostWords::troubleIn(int column) {
    const int place = (column - firstTroubleColumn) / columnsOfTrouble;
    if (column < firstTroubleColumn || place >= std::ssize(hostTroubles))
        return std::nullopt;
    return hostTroubles.at(place);
}

Cell HostWords::standingCell(const ListedHost& host) {
    const std::array words{tr("Fails more"), tr("Slower"), tr("Loses executors")};
    QStringList found;
    for (const HostTrouble trouble : hostTroubles)
        if (host.standsOut(trouble))
            found += words.at(std::to_underlying(trouble));
    if (!found.isEmpty())
        return {
            .text = found.join(" · "), .number = static_cast<double>(found.size()), .tone = Tone::Fail, .icon = "fail"};
    if (host.hasPeers())
        return {.text = tr("Does not stand out"), .number = 0, .tone = Tone::Muted};
    return {.text = tr("No peers"),
            .tone = Tone::Muted,
            .icon = "unknown",
            .tip = tr("No other host did comparable work in its runs.")};
}

QString HostWords::explanationOf(HostTrouble trouble, std::int64_t count, std::int64_t of, const Wording& wording) {
    const std::array patterns{tr("%1 of %2 attempts failed"), tr("%1 of %2 tasks or operators were slow"),
                              tr("%1 of %2 executors were lost")};
    const std::array ofOne{tr("%1 of %2 attempts failed"), tr("%1 of %2 tasks or operators was slow"),
                           tr("%1 of %2 executors was lost")};
    return (count == 1 ? ofOne : patterns)
        .at(std::to_underlying(trouble))
        .arg(wording.figure(count, Unit::Count), wording.figure(of, Unit::Count));
}

Row HostWords::row(const ListedHost& host, std::int64_t key, const Wording& wording) {
    const auto countOf = [&wording](std::int64_t count, bool known) {
        return figureCell(wording, known ? Figure(count) : std::nullopt, Unit::Count);
    };
    const std::int64_t attempts = host[HostTrouble::Failures].of;
    Row row{key,
            {nameCell(wording, NameKind::Host, host.name), standingCell(host), countOf(host.jobs, true),
             countOf(host.queries, true), countOf(attempts, host.jobs > 0)}};
    for (const HostTrouble trouble : hostTroubles) {
        const HostRate& rate = host[trouble];
        Cell count = countOf(rate.count, rate.of > 0);
        Cell share = numberCell(wording, rate.share(), Unit::Share);
        Cell peers = numberCell(wording, rate.peersShare(), Unit::Share);
        count.tone = rate.count > 0 ? Tone::Accent : Tone::Muted;
        share.tone = host.standsOut(trouble) ? Tone::Fail : rate.count > 0 ? Tone::Text : Tone::Muted;
        peers.tone = Tone::Muted;
        if (rate.of > 0)
            count.tip = share.tip = explanationOf(trouble, rate.count, rate.of, wording);
        if (rate.sharedOf > 0)
            share.tip = tr("In the runs that it shared with other hosts, %1.")
                            .arg(explanationOf(trouble, rate.sharedCount, rate.sharedOf, wording));
        peers.tip = tr("The rate of the other hosts in the same runs.");
        row.cells.insert(row.cells.end(), {count, share, peers});
    }
    row.cells.push_back(figureCell(wording, host.taskMs, Unit::Millis));
    return row;
}

std::vector<std::size_t> HostWords::ranking(const std::vector<ListedHost>& hosts, HostTrouble trouble) {
    std::vector<std::size_t> places(hosts.size());
    std::iota(places.begin(), places.end(), 0);
    const auto countAt = [&](std::size_t place) { return hosts[place][trouble].count; };
    std::erase_if(places, [&](std::size_t place) { return countAt(place) == 0; });
    std::ranges::stable_sort(places, std::greater(), countAt);
    places.resize(std::min(places.size(), mostHostBars));
    return places;
}

BarPlot HostWords::plot(const std::vector<ListedHost>& hosts, HostTrouble trouble, const Wording& wording) {
    const bool known = std::ranges::any_of(hosts, [trouble](const ListedHost& host) { return host[trouble].of > 0; });
    BarPlot plot{
        .title = titleOf(trouble),
        .orientation = Qt::Horizontal,
        .series = {{.name = titleOf(trouble), .tone = trouble == HostTrouble::SlowWork ? Tone::Warn : Tone::Fail}},
        .emptyText = known ? tr("None") : tr("These runs do not show it.")};
    for (const std::size_t place : ranking(hosts, trouble)) {
        plot.labels += wording.name(NameKind::Host, hosts[place].name);
        plot.series.front().values.push_back(static_cast<double>(hosts[place][trouble].count));
    }
    return plot;
}

QString HostWords::summary(const std::vector<ListedHost>& hosts, HostTrouble trouble, const Wording& wording) {
    const std::vector<std::size_t> places = ranking(hosts, trouble);
    if (places.empty())
        return {};
    const auto standing =
        std::ranges::find_if(hosts, [trouble](const ListedHost& host) { return host.standsOut(trouble); });
    const ListedHost& host = standing != hosts.end() ? *standing : hosts[places.front()];
    const HostRate& rate = host[trouble];
    const QString name = wording.name(NameKind::Host, host.name);
    const QString share = wording.number(rate.share().value_or(0), Unit::Share);
    if (!rate.peersShare() || rate.sharedCount == 0)
        return tr("%1 has the most, but no other host shared that work, so it may not be at fault.").arg(name);
    const QString peers = wording.number(*rate.peersShare(), Unit::Share);
    return (standing != hosts.end()
                ? tr("%1 stands out. In shared runs, %2: %3, against %4 on its peers.")
                : tr("%1 has the most, but does not stand out. In shared runs, %2: %3, against %4 on its peers."))
        .arg(name, explanationOf(trouble, rate.sharedCount, rate.sharedOf, wording), share, peers);
}

Message HostWords::labelOfRuns(const ListedHost& host, HostTrouble trouble) {
    std::array labels{Message::tr("Failed attempts on %1"), Message::tr("Slow tasks on %1"),
                      Message::tr("Lost executors on %1")};
    return std::move(labels.at(std::to_underlying(trouble))).name(NameKind::Host, host.name);
}

} // namespace plumbline::ui
