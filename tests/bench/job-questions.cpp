// Times the questions that the Jobs page asks of a case. Each line has a name, the rows and the milliseconds.

#include "core/store/CaseFile.h"
#include "core/store/JobList.h"

#include <QElapsedTimer>

#include <iostream>

int main(int argc, char** argv) {
    using namespace plumbline;
    const auto opened = openCase(argc == 2 ? argv[1] : "", Database::Access::Read);
    if (!opened)
        return 1;
    Database& database = **opened;
    const Transaction view(database);
    QElapsedTimer timer;
    const auto print = [&timer](const char* name, std::int64_t rows) {
        std::cout << name << '\t' << rows << '\t' << timer.restart() << '\n';
    };
    const auto list = [&](const char* name, const Filter& filter, JobColumn order) {
        const std::vector<EntityId> ids = listJobs(database, filter, order, true).ids;
        loadJobRows(database, std::span(ids).first(std::min<std::size_t>(ids.size(), 100)));
        print(name, std::ssize(ids));
    };
    timer.start();
    list("list all", {}, JobColumn::Start);
    print("counts", countJobs(database, {}).byHealth[Health::Any]);
    list("sort by duration", {}, JobColumn::Duration);
    list("sort by name", {}, JobColumn::Name);
    list("filter by health", {.health = Health::FailedChecks}, JobColumn::Start);
    list("search a rare word", {.search = "load_17"}, JobColumn::Start);
    list("search a common word", {.search = "load"}, JobColumn::Start);
}
