#include "ui/profile/CounterRows.h"

#include "core/base/Strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace plumbline::ui {
namespace {

struct CounterWords {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::CounterWords)
};

using EntryKind = CounterRows::Entry::Kind;

bool holdsWord(std::string_view text, std::string_view lowerWord) {
    return !std::ranges::search(text, lowerWord, {}, [](char c) { return lowered(c); }).empty();
}

} // namespace

CounterRows::CounterRows(std::shared_ptr<const CounterTree> profile, Wording wording, const QString& search)
    : m_profile(std::move(profile)), m_wording(std::move(wording)), m_rows(m_profile->nodes.size()),
      m_places(m_profile->nodes.size()) {
    Words words;
    for (const QString& word : search.simplified().split(' ', Qt::SkipEmptyParts))
        words.push_back(lowered(word.toStdString()));
    addRows(0, words, words);
}

void CounterRows::addRows(std::size_t node, const Words& wanted, const Words& wantedAbove) {
    const ProfileNode& source = m_profile->nodes[node];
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
        const Words& inherited = m_profile->nodes[child].role == NodeRole::Operator && source.role == NodeRole::Operator
                                     ? wantedAbove
                                     : wanted;
        Words still = inherited;
        std::erase_if(still, [name](const std::string& word) { return holdsWord(name, word); });
        m_places[child] = {node, static_cast<int>(rows.size())};
        addRows(child, still, inherited);
        if (still.empty() || !m_rows[child].empty())
            rows.push_back({EntryKind::Node, static_cast<std::uint32_t>(child)});
    }
}

std::string_view CounterRows::rawName(Place place) const {
    const Entry& entry = at(place);
    const ProfileNode& node = m_profile->nodes[place.node];
    switch (entry.kind) {
    case EntryKind::Info: return node.infos[entry.index].key;
    case EntryKind::Event: return node.timelines[entry.timeline].events[entry.index].label;
    case EntryKind::Counter: return node.counters[entry.index].name;
    case EntryKind::Node: break;
    }
    return m_profile->nodes[entry.index].name;
}

QString CounterRows::nodeName(std::size_t node) const {
    const ProfileNode& source = m_profile->nodes[node];
    if (source.role == NodeRole::Host)
        return m_wording.name(NameKind::Host, source.host);
    if (source.role != NodeRole::Instance)
        return toQString(source.name);
    return CounterWords::tr("Instance …%1 on %2")
        .arg(toQString(source.instanceId), m_wording.name(NameKind::Host, source.host));
}

QString CounterRows::name(Place place) const {
    const Entry& entry = at(place);
    if (entry.kind == EntryKind::Event)
        return eventLabelOf(m_profile->nodes[place.node].timelines[entry.timeline].events[entry.index], m_wording);
    return entry.kind == EntryKind::Node ? nodeName(entry.index) : toQString(rawName(place));
}

QString CounterRows::infoValue(const InfoString& info) const {
    std::string_view text = info.value;
    text.remove_prefix(text.starts_with(" \n") ? 2 : text.starts_with('\n') ? 1 : 0);
    return m_wording.name(info.kind, text);
}

QString CounterRows::figure(std::int64_t value, CounterUnit unit) const {
    const auto number = static_cast<double>(value);
    using enum CounterUnit;
    switch (unit) {
    case PerSecond: return m_wording.number(number, Unit::Count) + "/s";
    case Bytes: return m_wording.number(number, Unit::Bytes);
    case BytesPerSecond: return m_wording.number(number, Unit::BytesPerSecond);
    case Nanos:
        if (value > 0 && number < nanosPerMs)
            return m_wording.number(number / 1000, Unit::Count) + " µs";
        return m_wording.number(number / nanosPerMs, Unit::Millis);
    case Thousandths: return m_wording.number(number / 1000, Unit::Count);
    case Count: break;
    }
    return m_wording.number(number, Unit::Count);
}

QString CounterRows::value(Place place) const {
    const Entry& entry = at(place);
    const ProfileNode& node = m_profile->nodes[place.node];
    switch (entry.kind) {
    case EntryKind::Info: return infoValue(node.infos[entry.index]);
    case EntryKind::Event: return figure(node.timelines[entry.timeline].events[entry.index].nanos, CounterUnit::Nanos);
    case EntryKind::Counter: return figure(node.counters[entry.index].value, node.counters[entry.index].unit);
    case EntryKind::Node: break;
    }
    const ProfileCounter* total = m_profile->nodes[entry.index].totalTime();
    return total && total->value > 0 ? figure(total->value, total->unit) : QString();
}

QString CounterRows::remark(Place place) const {
    const Entry& entry = at(place);
    const ProfileNode& node = m_profile->nodes[place.node];
    if (entry.kind == EntryKind::Event)
        return node.timelines[entry.timeline].name.empty() ? CounterWords::tr("Event")
                                                           : toQString(node.timelines[entry.timeline].name);
    if (entry.kind == EntryKind::Node)
        return value(place).isEmpty() ? QString() : CounterWords::tr("Total time");
    if (entry.kind != EntryKind::Counter)
        return {};
    const ProfileCounter& counter = node.counters[entry.index];
    const CounterSpread* spread = node.spreadOf(counter);
    if (spread && spread->count > 1 && spread->min && spread->max)
        return (spread->ofSamples ? CounterWords::tr("Mean of %1 samples, from %2 to %3")
                                  : CounterWords::tr("Mean of %1 instances, from %2 to %3"))
            .arg(m_wording.figure(spread->count, Unit::Count), figure(*spread->min, counter.unit),
                 figure(*spread->max, counter.unit));
    if (counter.unit == CounterUnit::Bytes && counter.value >= kilobyte)
        return CounterWords::tr("%1 bytes").arg(m_wording.figure(counter.value, Unit::Count));
    return {};
}

std::optional<CounterRows::Place> CounterRows::find(const Evidence& evidence) const {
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
        const ProfileNode& source = m_profile->nodes[node];
        Context& context = contexts[node] = contexts[placeOf(node).node];
        const Figure served = source.operatorId;
        context.operatorId = served ? served : context.operatorId;
        context.averaged = context.averaged || source.role == NodeRole::Means;
        context.onHost = context.onHost || (!evidence.host.empty() && source.host == evidence.host);
        if (evidence.operatorId && context.operatorId != evidence.operatorId)
            continue;
        if (const ProfileCounter* total = source.totalTime(); evidence.operatorId && source.role == NodeRole::Operator)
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

QString eventLabelOf(const TimelineEvent& event, const Wording& wording) {
    // A few name a table or a host.
    return wording.name(event.label.find_first_of(".:") == std::string_view::npos ? NameKind::Public : NameKind::Error,
                        event.label);
}

} // namespace plumbline::ui
