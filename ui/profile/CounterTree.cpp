#include "ui/profile/CounterTree.h"

#include "core/base/Strings.h"
#include "core/readers/impala/Values.h"

#include <QCoreApplication>

#include <algorithm>

namespace plumbline::ui {
namespace {

struct CounterWords {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::CounterWords)
};

using EntryKind = CounterTree::Entry::Kind;

bool holdsWord(std::string_view text, std::string_view lowerWord) {
    return !std::ranges::search(text, lowerWord, {}, [](char c) { return lowered(c); }).empty();
}

/// The plan node that a node is, sends to or builds for.
Figure operatorServedBy(std::string_view name) {
    return name.contains("_id=") ? impala::numberAfter(name, "_id=") : impala::planNodeId(name);
}

} // namespace

CounterTree::CounterTree(std::shared_ptr<const impala::Profile> profile, Wording wording, const QString& search)
    : m_profile(std::move(profile)), m_wording(std::move(wording)), m_rows(m_profile->nodes.size()),
      m_places(m_profile->nodes.size()) {
    Words words;
    for (const QString& word : search.simplified().split(' ', Qt::SkipEmptyParts))
        words.push_back(lowered(word.toStdString()));
    addRows(0, words, words);
}

void CounterTree::addRows(std::size_t node, const Words& wanted, const Words& wantedAbove) {
    const impala::ProfileNode& source = m_profile->nodes[node];
    std::vector<Entry>& rows = m_rows[node];
    const auto add = [&](EntryKind kind, std::size_t index, std::size_t timeline, std::string_view name,
                         std::string_view text) {
        if (std::ranges::all_of(
                wanted, [&](const std::string& word) { return holdsWord(name, word) || holdsWord(text, word); }))
            rows.push_back({kind, static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(timeline)});
    };
    for (std::size_t i = 0; i < source.infos.size(); ++i)
        add(EntryKind::Info, i, 0, source.infos[i].key, source.infos[i].value);
    for (std::size_t i = 0; i < source.counters.size(); ++i)
        add(EntryKind::Counter, i, 0, source.counters[i].name, {});
    for (std::size_t timeline = 0; timeline < source.timelines.size(); ++timeline)
        for (std::size_t i = 0; i < source.timelines[timeline].events.size(); ++i)
            add(EntryKind::Event, i, timeline, source.timelines[timeline].events[i].label,
                source.timelines[timeline].name);
    m_matches += rows.size();
    for (const std::size_t child : source.children) {
        const std::string_view name = m_profile->nodes[child].name;
        // An operator's name says nothing of its inputs, which stand below it too.
        const Words& inherited = impala::planNodeId(name) && impala::planNodeId(source.name) ? wantedAbove : wanted;
        Words still = inherited;
        std::erase_if(still, [name](const std::string& word) { return holdsWord(name, word); });
        m_places[child] = {node, static_cast<int>(rows.size())};
        addRows(child, still, inherited);
        if (still.empty() || !m_rows[child].empty())
            rows.push_back({EntryKind::Node, static_cast<std::uint32_t>(child)});
    }
}

std::string_view CounterTree::rawName(Place place) const {
    const Entry& entry = at(place);
    const impala::ProfileNode& node = m_profile->nodes[place.node];
    switch (entry.kind) {
    case EntryKind::Info: return node.infos[entry.index].key;
    case EntryKind::Event: return node.timelines[entry.timeline].events[entry.index].label;
    case EntryKind::Counter: return node.counters[entry.index].name;
    case EntryKind::Node: break;
    }
    return m_profile->nodes[entry.index].name;
}

QString CounterTree::nodeName(std::size_t node) const {
    const std::string_view name = m_profile->nodes[node].name;
    if (m_profile->nodes[placeOf(node).node].name == "Per Node Profiles")
        return m_wording.name(NameKind::Host, name);
    const std::string_view host = impala::textAfter(name, "(host=", ")");
    if (host.empty())
        return toQString(name);
    // The instance's id is long, and but for its end the same in all.
    const std::string_view id = impala::textAfter(name, "Instance ");
    constexpr std::size_t tellingDigits = 4;
    return CounterWords::tr("Instance …%1 on %2")
        .arg(toQString(id.substr(id.size() - std::min(id.size(), tellingDigits))),
             m_wording.name(NameKind::Host, host));
}

QString CounterTree::name(Place place) const {
    const Entry& entry = at(place);
    if (entry.kind == EntryKind::Event)
        return eventLabelOf(m_profile->nodes[place.node].timelines[entry.timeline].events[entry.index], m_wording);
    return entry.kind == EntryKind::Node ? nodeName(entry.index) : toQString(rawName(place));
}

QString CounterTree::infoValue(const impala::InfoString& info) const {
    static constexpr auto harmless = enumNames("Time", "Type", "State", "Duration", "Version", "ExecOption",
                                               "File Formats", "Runtime filters", "num instances", "Admission result");
    std::string_view text = info.value;
    text.remove_prefix(text.starts_with(" \n") ? 2 : text.starts_with('\n') ? 1 : 0);
    NameKind kind = NameKind::Error;
    if (info.key == "Sql Statement")
        kind = NameKind::Sql;
    else if (info.key == "Table Name")
        kind = NameKind::Table;
    else if (info.key.ends_with("User"))
        kind = NameKind::User;
    else if (std::ranges::any_of(harmless, [&](std::string_view end) { return info.key.ends_with(end); }) &&
             !info.key.starts_with("Per "))
        kind = NameKind::Public;
    return m_wording.name(kind, text);
}

QString CounterTree::figure(std::int64_t value, impala::CounterUnit unit) const {
    const auto number = static_cast<double>(value);
    using enum impala::CounterUnit;
    switch (unit) {
    case PerSecond: return m_wording.number(number, Unit::Count) + "/s";
    case Bytes: return m_wording.number(number, Unit::Bytes);
    case BytesPerSecond: return m_wording.number(number, Unit::BytesPerSecond);
    case Nanos:
        if (value > 0 && number < impala::nanosPerMs)
            return m_wording.number(number / 1000, Unit::Count) + " µs";
        return m_wording.number(number / impala::nanosPerMs, Unit::Millis);
    case Thousandths: return m_wording.number(number / 1000, Unit::Count);
    case Count: break;
    }
    return m_wording.number(number, Unit::Count);
}

QString CounterTree::value(Place place) const {
    const Entry& entry = at(place);
    const impala::ProfileNode& node = m_profile->nodes[place.node];
    switch (entry.kind) {
    case EntryKind::Info: return infoValue(node.infos[entry.index]);
    case EntryKind::Event:
        return figure(node.timelines[entry.timeline].events[entry.index].nanos, impala::CounterUnit::Nanos);
    case EntryKind::Counter: return figure(node.counters[entry.index].value, node.counters[entry.index].unit);
    case EntryKind::Node: break;
    }
    const impala::ProfileCounter* total = m_profile->nodes[entry.index].counter("TotalTime");
    return total && total->value > 0 ? figure(total->value, total->unit) : QString();
}

QString CounterTree::remark(Place place) const {
    const Entry& entry = at(place);
    const impala::ProfileNode& node = m_profile->nodes[place.node];
    if (entry.kind == EntryKind::Event)
        return node.timelines[entry.timeline].name.empty() ? CounterWords::tr("Event")
                                                           : toQString(node.timelines[entry.timeline].name);
    if (entry.kind == EntryKind::Node)
        return value(place).isEmpty() ? QString() : CounterWords::tr("Total time");
    if (entry.kind != EntryKind::Counter)
        return {};
    const impala::ProfileCounter& counter = node.counters[entry.index];
    const impala::Spread* spread = node.spreadOf(counter);
    if (spread && spread->count > 1 && spread->min && spread->max)
        return (spread->ofSamples ? CounterWords::tr("Mean of %1 samples, from %2 to %3")
                                  : CounterWords::tr("Mean of %1 instances, from %2 to %3"))
            .arg(m_wording.figure(spread->count, Unit::Count), figure(*spread->min, counter.unit),
                 figure(*spread->max, counter.unit));
    if (counter.unit == impala::CounterUnit::Bytes && counter.value >= kilobyte)
        return CounterWords::tr("%1 bytes").arg(m_wording.figure(counter.value, Unit::Count));
    return {};
}

std::optional<CounterTree::Place> CounterTree::find(const Evidence& evidence) const {
    struct Context {
        Figure operatorId;
        bool averaged = false;
        bool onHost = false;
    };
    std::vector<Context> contexts(m_rows.size());
    std::optional<Place> best;
    // Being the counter counts most, then being an instance's own, on the host, and large.
    std::tuple<bool, bool, bool, bool, std::int64_t> bestRank;
    const auto offer = [&](Place place, const decltype(bestRank)& rank) {
        if (!best || rank > bestRank) {
            best = place;
            bestRank = rank;
        }
    };
    for (std::size_t node = 1; node < m_rows.size(); ++node) {
        const impala::ProfileNode& source = m_profile->nodes[node];
        Context& context = contexts[node] = contexts[placeOf(node).node];
        const Figure served = operatorServedBy(source.name);
        context.operatorId = served ? served : context.operatorId;
        context.averaged = context.averaged || source.name.starts_with("Averaged");
        context.onHost = context.onHost || (!evidence.host.empty() && source.name.contains(evidence.host));
        if (evidence.operatorId && context.operatorId != evidence.operatorId)
            continue;
        if (const impala::ProfileCounter* total = source.counter("TotalTime");
            evidence.operatorId && impala::planNodeId(source.name))
            offer(placeOf(node), {false, !context.averaged, context.onHost, true, total ? total->value : 0});
        for (Place place{node, 0}; !evidence.counter.empty() && place.row < std::ssize(m_rows[node]); ++place.row) {
            const Entry& entry = at(place);
            const std::string_view name = rawName(place);
            const bool named = name == evidence.counter || (name.starts_with(evidence.counter) &&
                                                            (entry.kind == EntryKind::Event || name.ends_with("(*)")));
            // The planner's timeline comes first and repeats a label of the query's.
            const std::int64_t size =
                entry.kind == EntryKind::Counter ? source.counters[entry.index].value : entry.timeline;
            if (named && entry.kind != EntryKind::Node)
                offer(place, {true, !context.averaged, context.onHost, served.has_value(), size});
        }
    }
    return best;
}

QString eventLabelOf(const impala::TimelineEvent& event, const Wording& wording) {
    // A few name a table or a host.
    return wording.name(event.label.find_first_of(".:") == std::string_view::npos ? NameKind::Public : NameKind::Error,
                        event.label);
}

} // namespace plumbline::ui
