#include "core/store/columns/JobSearch.h"

#include "core/base/Strings.h"
#include "core/store/Filter.h"

#include <QString>

#include <QList>
#include <algorithm>
#include <array>

namespace plumbline {
namespace {

std::string containsPattern(std::string_view word) {
    std::string pattern = "%";
    for (const char c : word) {
        if (c == '%' || c == '_' || c == '\\')
            pattern += '\\';
        pattern += c;
    }
    return pattern + '%';
}

/// LIKE knows the case of ASCII letters only, so this spells out both of each.
std::string containsGlob(std::string_view word) {
    QString pattern = "*";
    for (const char32_t c : QString::fromUtf8(word.data(), std::ssize(word)).toUcs4()) {
        const std::array cases{QChar::toLower(c), QChar::toUpper(c)};
        const QString either = QString::fromUcs4(cases.data(), cases[0] == cases[1] ? 1 : 2);
        pattern += c == U'^' ? either : u'[' + either + u']';
    }
    return pattern.toStdString() + '*';
}

void addSearchWord(Conditions& conditions, std::string_view word) {
    constexpr std::array fields{
        "name",
        "job_id",
        "user",
        "queue",
        "group_name",
        "environment",
        "iif(outcome = 'succeeded', NULL, (SELECT error FROM job_details WHERE job_details.id = jobs.id))"};
    const bool ascii = std::ranges::all_of(word, [](char c) { return static_cast<unsigned char>(c) < 0x80U; });
    std::string sql;
    for (const char* field : fields)
        sql.append(sql.empty() ? "" : " OR ").append(field).append(ascii ? R"( LIKE ? ESCAPE '\')" : " GLOB ?");
    conditions.add(sql,
                   std::vector<Conditions::Value>(fields.size(), ascii ? containsPattern(word) : containsGlob(word)));
}

} // namespace

std::vector<EntityId> searchJobs(Database& database, std::string_view search) {
    constexpr std::size_t mostSearchBytes = 400;
    Conditions conditions;
    for (const std::string_view word : split(shortened(search, mostSearchBytes), ' '))
        if (!word.empty())
            addSearchWord(conditions, word);
    std::vector<EntityId> jobs;
    for (Rows rows = conditions.select(database, "SELECT id FROM jobs"); rows.next();)
        jobs.push_back(rows.get<EntityId>(0));
    return jobs;
}

} // namespace plumbline
