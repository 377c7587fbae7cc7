#include "core/report/handover/ReportParts.h"

#include "core/base/Strings.h"
#include "core/report/Highlights.h"
#include "core/report/handover/Sections.h"
#include "core/store/Sources.h"
#include "core/store/review/FixMarks.h"
#include "core/store/review/Targets.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace plumbline {
namespace {

constexpr std::size_t mostOfferedFindings = 100;
constexpr std::size_t mostOfferedChanges = 30;

/// Absent if the report's runs have no times.
std::optional<PeriodRequest> periodsOf(const Report& report) {
    const ReportScope& scope = report.scope;
    TimeRange after = scope.range;
    if (after == TimeRange{})
        after = latestPeriod(report.database, PeriodLength::Month);
    if (!scope.wholeCase || !after.sinceMs || !after.untilMs)
        return std::nullopt;
    const std::optional<PeriodLength> length = calendarLengthOf(after);
    const TimeRange before = length ? periodAround(*after.sinceMs - 1, *length)
                                    : TimeRange{2 * *after.sinceMs - *after.untilMs, after.sinceMs};
    if (loadFirstAndLastStart(report.database).first >= before.untilMs)
        return std::nullopt;
    return PeriodRequest{.before = before, .after = after};
}

/// The parts that the order names take its order. Any other stays behind the part that it follows by default.
void putInOrder(std::vector<ReportPart>& parts, const std::vector<std::string>& order) {
    std::vector<ReportPart> ordered;
    ordered.reserve(parts.size());
    for (const std::string& key : order)
        if (const auto part = std::ranges::find(parts, key, &ReportPart::key);
            part != parts.end() && std::ranges::count(ordered, key, &ReportPart::key) == 0)
            ordered.push_back(*part);
    auto next = ordered.begin();
    for (const ReportPart& part : parts) {
        const auto known = std::ranges::find(ordered, part.key, &ReportPart::key);
        next = std::next(known != ordered.end() ? known : ordered.insert(next, part));
    }
    std::ranges::stable_partition(ordered, [](const ReportPart& part) { return !part.isAppendix(); });
    parts = std::move(ordered);
}

class PartGatherer {
public:
    PartGatherer(const Report& report, Medium medium)
        : m_report(report), m_scope(report.scope), m_medium(medium),
          m_paged(medium == Medium::Paper || medium == Medium::Slides) {}

    ReportParts gather() {
        m_parts.summary = summarise(m_report.database, m_scope.jobs, m_scope.queries, m_scope.tables);
        m_parts.changes = changesOf(m_report);
        m_parts.periods = periodsOf(m_report);
        if (m_scope.wholeCase)
            m_parts.damagedSources = std::ranges::count_if(loadSourceFiles(m_report.database), &SourceFile::lostData);
        loadFindings();
        if (!m_scope.isOneOfMany())
            addFindings();
        addChanges();
        addSections();
        addAppendices();
        putInOrder(m_parts.all, m_scope.choice.order);
        int number = 0;
        for (ReportPart& part : m_parts.all)
            if (part.kind == Kind::OneFinding && part.placement == Placement::Section)
                part.number = ++number;
        return std::move(m_parts);
    }

private:
    using Kind = ReportPart::Kind;

    void loadFindings() {
        std::vector<Finding>& findings = m_parts.findings;
        RankedFindings ranked;
        if (m_scope.wholeCase)
            ranked = rankFindings(m_report.database, m_scope.range, mostOfferedFindings);
        findings = m_scope.wholeCase ? std::move(ranked.findings) : findingsOf(m_report, mostOfferedFindings);
        std::erase_if(findings, [](const Finding& finding) { return finding.setAside(); });
        if (!m_scope.wholeCase)
            return;
        m_parts.lostMs = ranked.lostMs;
        m_parts.unlistedMinor = ranked.minor - std::ranges::count(findings, true, &Finding::minor);
        m_parts.unlistedMajor = ranked.total - std::ssize(findings) - m_parts.unlistedMinor;
    }

    Placement add(ReportPart part) {
        if (const auto chosen = m_scope.choice.placements.find(part.key); chosen != m_scope.choice.placements.end())
            part.placement = chosen->second;
        m_parts.all.push_back(std::move(part));
        return m_parts.all.back().placement;
    }

    void addSection(Kind kind, const QString& title, bool byDefault) {
        add({kind, std::string(nameOf(kind)), title, byDefault ? Placement::Section : Placement::LeftOut});
    }

    /// The first runs after a lasting change differ from their baseline, also where the change is for the better.
    [[nodiscard]] bool onlyRepeatsChange(const Finding& finding) const {
        return finding.minor && std::ranges::any_of(m_parts.changes, [&finding](const Change& change) {
                   return finding.example.check == baselineCheckId(change.metric) &&
                          std::ranges::find(finding.items, change.first) != finding.items.end();
               });
    }

    void addFindings() {
        int room = m_paged ? 5 : 15;
        for (std::size_t i = 0; i < m_parts.findings.size(); ++i) {
            const Finding& finding = m_parts.findings[i];
            const bool leads = !finding.minor && !finding.followsAnother && room > 0;
            const QString title = shortHeading(m_report.wording(headingOf(m_report.database, finding)));
            const Placement otherwise = onlyRepeatsChange(finding) ? Placement::LeftOut : Placement::Line;
            const Placement placement =
                add({Kind::OneFinding, finding.id, title, leads ? Placement::Section : otherwise, i});
            room -= leads ? 1 : 0; // also if the user took it out, so that no other comes in unasked
            if (placement == Placement::LeftOut && m_parts.lostMs)
                m_parts.lostMs = std::max<std::int64_t>(0, *m_parts.lostMs - finding.impactMs.value_or(0));
        }
    }

    /// A finding that is left out takes its slowdown with it.
    [[nodiscard]] bool isTold(const Change& change) const {
        return std::ranges::any_of(m_parts.all, [&](const ReportPart& part) {
            return part.kind == Kind::OneFinding && part.placement != Placement::Line &&
                   tellsOf(m_parts.findings[part.index], change);
        });
    }

    [[nodiscard]] bool isOfShortenedFinding(const Change& change) const {
        return std::ranges::any_of(m_parts.findings, [&](const Finding& finding) {
            return m_scope.choice.placements.contains(finding.id) && tellsOf(finding, change);
        });
    }

    /// More input or output that came with a slowdown is among that one's causes.
    [[nodiscard]] bool cameWithSlowdown(const Change& change) const {
        return change.metric != Metric::Duration && std::ranges::any_of(m_parts.changes, [&](const Change& other) {
                   return lostMs(other) && other.series.id == change.series.id && other.startMs == change.startMs;
               });
    }

    void addChanges() {
        int room = m_paged ? 1 : 10;
        std::size_t offered = 0;
        for (std::size_t i = 0; i < m_parts.changes.size() && offered < mostOfferedChanges; ++i) {
            const Change& change = m_parts.changes[i];
            if (isTold(change) || cameWithSlowdown(change))
                continue;
            ++offered;
            const std::string identity = change.series.identity().append(nameOf(change.metric));
            const bool leads = room > 0 && !isOfShortenedFinding(change) && (!m_paged || lostMs(change) >= minuteMs);
            room -= leads ? 1 : 0;
            add({Kind::OneChange, "change:" + std::to_string(hashOf(identity)) + ':' + std::to_string(change.startMs),
                 shortHeading(m_report.wording(headingOf(m_report.database, change))),
                 leads ? Placement::Section : Placement::Line, i});
        }
    }

    void addSections() {
        const Wording& wording = m_report.wording;
        if (m_parts.periods)
            addSection(Kind::Periods, titleOfPeriods(*m_parts.periods, wording), m_scope.choice.period.has_value());
        if (!loadFixTimes(m_report.database).empty())
            addSection(Kind::Fixes, wording(Text::tr("Did it work?")), true);
        if (!loadTargets(m_report.database).empty())
            addSection(Kind::Targets, wording(Text::tr("Targets")), true);
        if (m_scope.jobs.size() + m_scope.queries.size() > 1)
            addSection(Kind::Resources, wording(Text::tr("Resources")), true);
    }

    void addAppendices() {
        const Wording& wording = m_report.wording;
        const bool onSlides = m_medium == Medium::Slides;
        if (std::ranges::count(m_parts.all, Placement::Line, &ReportPart::placement) > 0 && !onSlides)
            addSection(Kind::Others, wording(Text::tr("Appendix: Other findings and changes")), true);
        if (m_scope.wholeCase && !onSlides)
            addSection(Kind::Sources, wording(Text::tr("Appendix: Sources")), true);
        if (!onSlides && !m_scope.isOneOfMany())
            addSection(Kind::Details, wording(Text::tr("Appendix: Jobs, queries and tables in detail")),
                       !m_paged || m_scope.hasOneItem());
    }

    const Report& m_report;
    const ReportScope& m_scope;
    Medium m_medium;
    bool m_paged;
    ReportParts m_parts;
};

bool holdsMessage(const Message& whole, const Message& part) {
    return whole == part || std::ranges::any_of(whole.arguments, [&part](const Message::Argument& argument) {
               return std::ranges::any_of(argument.parts,
                                          [&part](const Message& inner) { return holdsMessage(inner, part); });
           });
}

} // namespace

ReportParts gatherParts(const Report& report, Medium medium) {
    return PartGatherer(report, medium).gather();
}

bool tellsOf(const Finding& finding, const Change& change) {
    if (!lostMs(change) || finding.kind != Finding::Kind::Check || finding.minor || !(finding.impactMs > 0))
        return false;
    if (holdsMessage(finding.example.message, describeChange(change)))
        return true;
    const auto has = [&finding](EntityId run) {
        return std::ranges::find(finding.items, run) != finding.items.end() ||
               std::ranges::find(finding.keptWaiting, run) != finding.keptWaiting.end();
    };
    return 2 * std::ranges::count_if(change.runsAfter, has) > std::ssize(change.runsAfter) &&
           std::ranges::none_of(change.runsBefore, has) && 2 * *finding.impactMs >= *lostMs(change);
}

} // namespace plumbline
