#include "core/demo/ImpalaProfile.h"
#include "core/demo/Story.h"

namespace plumbline::demo {
namespace {

constexpr ImpalaTable orderLines{"sales.order_lines", 91'250'000, 90, "order_date"};
constexpr ImpalaTable webSessions{"web.sessions", 88'000'000, 30, "session_date"};
constexpr ImpalaTable shipments{"supply.shipments", 63'000'000, 90, "shipped_on"};
constexpr ImpalaTable payments{"finance.payments", 72'000'000, 90, "paid_on"};
constexpr ImpalaTable products{"sales.products", 48'200};
constexpr ImpalaTable stores{"sales.stores", 412};
constexpr ImpalaTable campaigns{"web.campaigns", 2'650};

struct Question {
    std::string_view grouping;
    std::string_view measure;
    ImpalaTable facts;
    std::int64_t days;
    ImpalaTable dimension;
    std::string_view key;
    std::int64_t groups;
};

constexpr auto dashboardTiles = std::to_array<Question>({
    {"region", "sum(f.amount) AS revenue", orderLines, 28, stores, "store_id", 4},
    {"category", "sum(f.amount - f.cost) AS margin", orderLines, 35, products, "product_id", 36},
    {"brand", "sum(f.quantity) AS units", orderLines, 21, products, "product_id", 640},
    {"channel", "count(*) AS visits", webSessions, 7, campaigns, "campaign_id", 9},
});

constexpr auto dayTimeQuestions = std::to_array<std::pair<std::string_view, Question>>({
    {"logistics", {"city", "avg(f.transit_hours) AS hours", shipments, 30, stores, "store_id", 118}},
    {"finance", {"country", "sum(f.fee) AS fees", payments, 31, stores, "store_id", 7}},
    {"marketing", {"campaign_name", "sum(f.orders) AS orders", webSessions, 14, campaigns, "campaign_id", 210}},
    {"analyst", {"supplier", "sum(f.returned) AS returned", orderLines, 30, products, "product_id", 380}},
});

ImpalaRun runOf(const Question& question, int day, std::int64_t startMs) {
    ImpalaRun run{
        .sql = fill(
            "SELECT d.$, $\nFROM $ f\nJOIN $ d ON f.$ = d.$\nWHERE f.$ >= date_sub(current_date(), $)\nGROUP BY d.$",
            {question.grouping, question.measure, question.facts.name, question.dimension.name, question.key,
             question.key, question.facts.partitionColumn, question.days, question.grouping}),
        .facts = question.facts,
        .partitionsRead = question.days,
        .dimension = question.dimension,
        .key = question.key,
        .groups = question.groups,
        .startMs = startMs};
    run.facts.hasStatistics = day < badTuesday || question.facts.name != orderLines.name;
    return run;
}

} // namespace

void writeImpalaQueries(const AddFile& add) {
    constexpr int viewers = 4;
    Dice dice(4);
    for (int day = firstDay; day < endDay; ++day) {
        std::string profiles;
        // Four people open the dashboard as their day begins. Its tiles load one after the other.
        ImpalaPool dashboards;
        std::int64_t startMs = timeOn(day, 7);
        for (int viewer = 0; viewer < viewers; ++viewer) {
            for (const Question& tile : dashboardTiles) {
                startMs += dice.between(1000, 1600);
                ImpalaRun run = runOf(tile, day, startMs);
                run.user = "bi";
                run.pool = "root.dashboards";
                profiles += impalaProfile(run, dashboards, dice);
            }
        }
        for (const auto& [user, question] : dayTimeQuestions) {
            for (int hour = 10; hour < 17; hour += 5) {
                ImpalaRun run = runOf(question, day, timeOn(day, hour) + dice.between(0, 2 * hourMs));
                run.user = user;
                run.pool = "root.adhoc";
                ImpalaPool idle;
                profiles += impalaProfile(run, idle, dice);
            }
        }
        add(fill("impala-profiles/profiles-$.txt", {formatTime(timeOn(day, 0))}), profiles);
    }
}

} // namespace plumbline::demo
