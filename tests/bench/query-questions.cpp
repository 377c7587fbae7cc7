// Times the questions that the Queries and Overview pages ask of a case. Each line has a name, the rows, and
// the milliseconds at first and when asked again.

#include "core/analysis/activity/Activity.h"
#include "core/store/CaseFile.h"
#include "core/store/QueryIndex.h"
#include "core/store/QueryList.h"

#include <QElapsedTimer>

#include <iostream>

namespace {

void timeQuestion(const char* name, const std::function<std::size_t()>& ask) {
    QElapsedTimer timer;
    timer.start();
    const std::size_t rows = ask();
    const qint64 first = timer.restart();
    ask();
    std::cout << name << '\t' << rows << '\t' << first << '\t' << timer.elapsed() << '\n';
}

} // namespace

int main(int argc, char** argv) {
    using namespace plumbline;
    const auto opened = openCase(argc == 2 ? argv[1] : "", Database::Access::Read);
    if (!opened)
        return 1;
    Database& database = **opened;
    const Transaction view(database);
    QueryIndex index;
    const auto list = [&](const char* name, const Filter& filter, QueryColumn order) {
        timeQuestion(name, [&] {
            const QueryListing listing = index.list(database, filter, order, true);
            loadQueryRows(database, std::span(listing.ids).first(std::min<std::size_t>(listing.ids.size(), 100)));
            return listing.ids.size();
        });
    };
    list("list all", {}, QueryColumn::Start);
    timeQuestion("counts", [&] { return index.count(database, {}).of(Health::Any); });
    list("sort by duration", {}, QueryColumn::Duration);
    list("sort by user", {}, QueryColumn::User);
    list("sort by statement", {}, QueryColumn::Statement);
    list("filter by status", {.health = Health::Unsuccessful}, QueryColumn::Start);
    list("filter by issue", {.issue = "no-filters"}, QueryColumn::Start);
    list("filter by user", {.user = "user7"}, QueryColumn::Start);
    list("search a rare word", {.search = "events_17"}, QueryColumn::Start);
    list("search a common word", {.search = "select"}, QueryColumn::Start);
    timeQuestion("headline and timeline", [&] {
        const RunSummaries all = loadRunSummaries(database, {});
        headlineOf(all, {});
        activityOf(all, {}, slicesOf(all, {}, 250), 4);
        return all.runs.size();
    });
}
