#include "core/readers/common/QueryNamesakes.h"

#include "core/base/Codec.h"
#include "core/model/Query.h"
#include "core/readers/common/Namesakes.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// The first fields of a `QueryRecord`. Decoding it skips the plan and the counters.
struct RecordHead {
    QueryForm form = QueryForm::Script;
    Query query;
    PLUMBLINE_FIELDS(form, query)
};

/// Records of one kind mean the same by a query's start and its text, so they can be compared.
enum class RecordKind : std::uint8_t { Listed, Job, Event, Profile };

RecordKind recordKindOf(QueryForm form) {
    switch (form) {
    case QueryForm::Script:
    case QueryForm::Log: return RecordKind::Listed;
    case QueryForm::Job: return RecordKind::Job;
    case QueryForm::Timeline:
    case QueryForm::Event: return RecordKind::Event;
    default: return RecordKind::Profile;
    }
}

/// Forms round times differently, and a local time may be off by any zone's offset.
bool startsDiffer(const Query& a, const Query& b) {
    const auto gapMs = [](Figure one, Figure other) {
        return std::abs(static_cast<double>(one.value_or(0)) - static_cast<double>(other.value_or(0)));
    };
    if (a.localStartMs && b.localStartMs && gapMs(a.localStartMs, b.localStartMs) < secondMs)
        return false;
    const double gap = gapMs(a.startMs, b.startMs);
    const bool oneIsLocal = a.localStartMs.has_value() != b.localStartMs.has_value();
    return (oneIsLocal && gap < dayMs ? std::abs(std::remainder(gap, 15 * minuteMs)) : gap) >= secondMs;
}

/// Sources cut long statements, so only their beginnings count.
bool textsDiffer(std::string_view a, std::string_view b) {
    constexpr std::size_t longestCutMark = 16;
    const std::size_t shorter = std::min(a.size(), b.size());
    const std::size_t compared = a.size() == b.size() ? shorter : shorter - std::min(shorter, longestCutMark);
    return a.substr(0, compared) != b.substr(0, compared);
}

bool areDifferentQueries(const RecordHead& a, const RecordHead& b) {
    const RecordKind kind = recordKindOf(a.form);
    if (kind != recordKindOf(b.form))
        return false;
    // An application gives each of its queries once, and copies of its log were dropped before that.
    if (kind == RecordKind::Event && (a.query.engine == Engine::Spark || b.query.engine == Engine::Spark))
        return true;
    // The jobs of one query start at different times, but one job has one start.
    if ((kind != RecordKind::Job || a.query.jobIds == b.query.jobIds) && a.query.startMs && b.query.startMs)
        return startsDiffer(a.query, b.query);
    return a.form == b.form && textsDiffer(a.query.sql, b.query.sql);
}

} // namespace

std::vector<Namesake> separateQueries(std::span<const Fragment> fragments, const FragmentLoader& load) {
    std::vector<RecordHead> records;
    std::vector<RunPart> parts;
    records.reserve(fragments.size());
    parts.reserve(fragments.size());
    for (const Fragment& fragment : fragments) {
        const RecordHead& record = records.emplace_back(decode<RecordHead>(load(fragment)));
        const Query& query = record.query;
        const bool hasOwnStart = record.form != QueryForm::Job;
        parts.push_back({.fragments = {&fragment},
                         .startMs = hasOwnStart ? query.startMs : std::nullopt,
                         .timeMs = query.startMs ? query.startMs : query.endMs});
    }
    return separateRuns(parts, [&](std::size_t a, std::size_t b) {
        return fragments[a].hash != fragments[b].hash && areDifferentQueries(records[a], records[b]);
    });
}

} // namespace plumbline
