#include "ui/widgets/RunCountItems.h"

#include "core/sql/StatementType.h"
#include "ui/models/Terms.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <tuple>

namespace plumbline::ui {
namespace {

/// Collects the sections of the list of counts. What no run has is left out, unless it is the current choice.
class CountSections {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::CountSections)

public:
    CountSections(Subject subject, const RunCounts& counts, const Filter& current, const Wording& wording)
        : m_subject(subject), m_counts(counts), m_current(current), m_wording(wording) {}

    void addHealth() {
        const char* allIcon = m_subject == Subject::Job ? "jobs" : "queries";
        const std::array looks{
            std::tuple(Health::Any, allIcon, Tone::Muted), std::tuple(Health::FailedChecks, "fail", Tone::Fail),
            std::tuple(Health::Warnings, "warn", Tone::Warn), std::tuple(Health::Passed, "pass", Tone::Pass),
            std::tuple(Health::Unsuccessful, "close", Tone::Fail)};
        for (const auto& [health, iconName, tone] : looks) {
            m_items.push_back({.label = titleOf(health, m_subject),
                               .filter = with(&Filter::health, health),
                               .count = m_counts.of(health),
                               .icon = iconName,
                               .tone = tone,
                               .tip = tipOf(health)});
            constexpr Health warned = Health::PassedWithWarnings;
            if (health == Health::Passed && (m_counts.of(warned) > 0 || m_current.health == warned))
                m_items.push_back({.label = tr("of these, with warnings"),
                                   .filter = with(&Filter::health, warned),
                                   .count = m_counts.of(warned),
                                   .isPart = true});
        }
    }

    template <NamedEnum Status> void addStatuses(std::optional<Status> Filter::* part) {
        std::vector<CountItem> items;
        for (const Status status : valuesOf<Status>())
            if (const std::int64_t runs = m_counts.statuses.of(status); runs > 0 || m_current.*part == status)
                items.push_back({.label = cellOf(status).text, .filter = with(part, status), .count = runs});
        addSection(tr("Status"), std::move(items));
    }

    void addChecks() {
        std::vector<CountItem> items;
        for (const CheckInfo& check : catalogue(m_subject)) {
            const std::int64_t fails = m_counts.fails.of(check.id);
            const std::int64_t warns = m_counts.warns.of(check.id);
            if (fails + warns > 0 || m_current.check == check.id)
                items.push_back({.label = m_wording(check.title),
                                 .filter = with(&Filter::check, check.id),
                                 .fails = fails,
                                 .warns = warns,
                                 .tip = m_wording(check.description)});
        }
        addSection(tr("Health checks"), std::move(items));
    }

    void addIssues() {
        std::vector<CountItem> items;
        for (const CheckInfo& issue : catalogue(Subject::Sql))
            if (const std::int64_t runs = m_counts.issues.of(issue.id); runs > 0 || m_current.issue == issue.id)
                items.push_back({.label = m_wording(issue.title),
                                 .filter = with(&Filter::issue, issue.id),
                                 .count = runs,
                                 .tip = m_wording(issue.description)});
        addSection(tr("SQL issues"), std::move(items));
    }

    void addEngines() {
        std::vector<CountItem> items;
        for (const Engine engine : valuesOf<Engine>())
            if (const std::int64_t runs = m_counts.engines.of(engine); runs > 0 || m_current.engine == engine)
                items.push_back({.label = titleOf(engine), .filter = with(&Filter::engine, engine), .count = runs});
        if (items.size() > 1)
            addSection(tr("Engines"), std::move(items));
    }

    /// DDL and DML select their whole class.
    void addTypes() {
        std::vector<CountItem> items;
        std::map<std::string_view, std::int64_t> byClass;
        for (const auto& [type, count] : m_counts.types.all()) {
            byClass[nameOf(classOf(fromName<sql::StatementType>(type).value_or(sql::StatementType::Other)))] += count;
            if (type != "DDL" && type != "DML")
                items.push_back({.label = type == "N/A" ? tr("N/A (syntax error)") : toQString(type),
                                 .filter = with(&Filter::statementType, type),
                                 .count = count});
        }
        for (const std::string_view name : {"DML", "DDL"})
            if (byClass[name] > 0)
                items.insert(items.begin(), {.label = tr("All %1").arg(toQString(name)),
                                             .filter = with(&Filter::statementClass, name),
                                             .count = byClass[name]});
        addSection(tr("Statement type"), std::move(items));
    }

    std::vector<CountItem> take() { return std::move(m_items); }

private:
    static QString tipOf(Health health) {
        if (health == Health::FailedChecks)
            return tr("Some check found a problem. The run itself may have succeeded.");
        return health == Health::Passed ? tr("The run succeeded, and no check found a problem. It may have warnings.")
                                        : QString();
    }

    template <class Part, class Value> [[nodiscard]] Filter with(Part Filter::* part, const Value& value) const {
        Filter filter = m_current.scope();
        filter.*part = value;
        return filter;
    }

    void addSection(const QString& heading, std::vector<CountItem> items) {
        if (items.empty())
            return;
        std::ranges::stable_sort(items, std::greater(), [](const CountItem& item) {
            return std::pair(item.fails, item.count.value_or(item.warns));
        });
        m_items.push_back({.label = heading});
        std::ranges::move(items, std::back_inserter(m_items));
    }

    Subject m_subject;
    const RunCounts& m_counts;
    const Filter& m_current;
    const Wording& m_wording;
    std::vector<CountItem> m_items;
};

} // namespace

std::vector<CountItem> countItemsOf(Subject subject, const RunCounts& counts, const Filter& current,
                                    const Wording& wording) {
    CountSections sections(subject, counts, current, wording);
    sections.addHealth();
    sections.addEngines();
    sections.addChecks();
    sections.addIssues();
    if (subject == Subject::Job)
        sections.addStatuses(&Filter::jobStatus);
    else
        sections.addStatuses(&Filter::queryStatus);
    sections.addTypes();
    return sections.take();
}

} // namespace plumbline::ui
