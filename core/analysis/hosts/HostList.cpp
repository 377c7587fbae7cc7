#include "core/analysis/hosts/HostList.h"

#include "core/base/Strings.h"
#include "core/store/fields/TermMatching.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace plumbline {
namespace {

struct TroubleFigures {
    std::int64_t HostEffort::* count;
    std::int64_t HostEffort::* blamed;
    std::int64_t HostEffort::* of;
};
/// By HostTrouble.
constexpr std::array<TroubleFigures, hostTroubles.size()> troubleFigures{
    {{&HostEffort::failedAttempts, &HostEffort::ownFailures, &HostEffort::attempts},
     {&HostEffort::slow, &HostEffort::slow, &HostEffort::compared},
     {&HostEffort::lostExecutors, &HostEffort::lostExecutors, &HostEffort::executors}}};

void addRunToHost(ListedHost& host, Subject subject, EntityId run, const HostEffort& own, const HostEffort& all) {
    ++(subject == Subject::Job ? host.jobs : host.queries);
    accumulate(host.taskMs, own.taskMs);
    for (std::size_t i = 0; i < troubleFigures.size(); ++i) {
        const auto [count, blamed, of] = troubleFigures[i];
        HostRate& rate = host.rates[i];
        rate.count += own.*count;
        rate.of += own.*of;
        if (own.*count > 0)
            (subject == Subject::Job ? rate.jobs : rate.queries).push_back(run);
        const std::int64_t peersOf = all.*of - own.*of;
        if (own.*of == 0 || peersOf == 0)
            continue;
        rate.sharedCount += own.*count;
        rate.blamed += own.*blamed;
        rate.sharedOf += own.*of;
        rate.peersOf += peersOf;
        rate.expected +=
            static_cast<double>(own.*of) * static_cast<double>(all.*count - own.*count) / static_cast<double>(peersOf);
    }
}

bool isChosenHost(std::string_view host, const Filter& filter) {
    const std::string name = lowered(host);
    const std::string search = lowered(filter.search);
    return std::ranges::all_of(split(search, ' '), [&](std::string_view word) { return name.contains(word); }) &&
           std::ranges::all_of(filter.terms, [&](const FieldTerm& term) {
               return term.column != "host" || passesTerm(term, "host", std::array{host});
           });
}

} // namespace

std::optional<double> HostRate::share() const {
    if (sharedOf > 0)
        return static_cast<double>(sharedCount) / static_cast<double>(sharedOf);
    return of > 0 ? std::optional(static_cast<double>(count) / static_cast<double>(of)) : std::nullopt;
}

std::optional<double> HostRate::peersShare() const {
    return sharedOf > 0 ? std::optional(expected / static_cast<double>(sharedOf)) : std::nullopt;
}

bool ListedHost::standsOut(HostTrouble trouble) const {
    constexpr double factor = 3;
    const double least = trouble == HostTrouble::SlowWork ? 5 : 3;
    // Every host has a few slow tasks, such as the first of each executor.
    const double leastShare = trouble == HostTrouble::SlowWork ? 0.2 : 0;
    const HostRate& rate = (*this)[trouble];
    // One job that outgrows its containers can lose them all on a sound host.
    if (trouble == HostTrouble::LostExecutors && rate.jobs.size() < 2)
        return false;
    const auto blamed = static_cast<double>(rate.blamed);
    if (blamed < least || blamed < factor * rate.expected)
        return false;
    // The peers must have done enough to show the same trouble, had they shared the host's rate.
    const double share = blamed / static_cast<double>(rate.sharedOf);
    return share >= leastShare && share * static_cast<double>(rate.peersOf) >= least;
}

bool ListedHost::hasPeers() const {
    return std::ranges::any_of(rates, [](const HostRate& rate) { return rate.sharedOf > 0; });
}

std::vector<ListedHost> listHosts(Database& database, const Filter& filter) {
    Filter runs = filter;
    runs.search.clear();
    std::erase_if(runs.terms, [](const FieldTerm& term) { return term.column == "host"; });
    std::unordered_map<std::string, ListedHost, TextHash, std::equal_to<>> byName;
    for (const Subject subject : {Subject::Job, Subject::Query})
        scanRunHosts(database, subject, runs, [&](EntityId run, std::span<const NamedHostEffort> hosts) {
            HostEffort all;
            for (const NamedHostEffort& host : hosts)
                all += host.effort;
            for (const auto& [name, effort] : hosts) {
                auto known = byName.find(name);
                if (known == byName.end())
                    known = byName.emplace(name, ListedHost{.name = std::string(name)}).first;
                addRunToHost(known->second, subject, run, effort, all);
            }
        });
    std::vector<ListedHost> hosts;
    hosts.reserve(byName.size());
    for (auto& [name, host] : byName)
        if (isChosenHost(name, filter))
            hosts.push_back(std::move(host));
    std::ranges::sort(hosts, {}, [](const ListedHost& host) {
        using enum HostTrouble;
        const bool standsOut =
            std::ranges::any_of(hostTroubles, [&](HostTrouble each) { return host.standsOut(each); });
        return std::tuple(!standsOut, -host[Failures].count, -host[LostExecutors].count, -host[SlowWork].count,
                          -host.jobs - host.queries, std::string_view(host.name));
    });
    return hosts;
}

} // namespace plumbline
