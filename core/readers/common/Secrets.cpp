#include "core/readers/common/Secrets.h"

#include "core/base/Strings.h"
#include "core/readers/common/secrets/Names.h"
#include "core/readers/common/secrets/SqlRules.h"
#include "core/readers/common/secrets/TextRules.h"
#include "core/sql/Script.h"

#include <algorithm>
#include <array>
#include <map>

namespace plumbline {
namespace {

std::string masked(std::string_view text, const secrets::Spans& found) {
    std::string kept;
    kept.reserve(text.size());
    std::size_t copied = 0;
    for (const secrets::Span& secret : found) {
        kept.append(text.substr(copied, secret.begin - copied)).append("***");
        copied = secret.end;
    }
    kept.append(text.substr(copied));
    return kept;
}

/// Whether one credential takes in all of `part` but its quotes.
bool covers(const secrets::Spans& found, secrets::Span part, std::string_view sql) {
    if (part.end - part.begin > 2 && secrets::isQuote(sql[part.begin]))
        part = {part.begin + 1, part.end - 1};
    const auto after = std::ranges::upper_bound(found, part.begin, {}, &secrets::Span::begin);
    return part.begin < part.end && after != found.begin() && (after - 1)->end >= part.end;
}

secrets::Assignment assignmentIn(std::string_view sql) {
    return secrets::hasAt(sql, 0, "set") && isSpace(secrets::charAt(sql, 3)) ? secrets::assignmentOf(sql)
                                                                             : secrets::Assignment{};
}

} // namespace

sql::VariableNames findSecretVariables(std::string_view script, Dialect dialect) {
    sql::VariableNames names;
    std::multimap<std::string, std::string> madeFrom;
    if (!script.contains("${"))
        return names;
    sql::splitScript(script, dialect, [&](sql::ScriptStatement&& statement) {
        const secrets::Assignment set = assignmentIn(statement.sql);
        if (set.name.empty() && statement.substitutions.empty())
            return;
        const secrets::Spans found = secrets::findInSql(statement.sql, dialect);
        if (covers(found, set.value, statement.sql))
            names.insert(sql::variableName(set.name));
        for (const auto& [written, value] : statement.substitutions) {
            std::string used = sql::variableName(script.substr(written.begin, written.end - written.begin));
            if (covers(found, {value.begin, value.end}, statement.sql))
                names.insert(std::move(used));
            else if (!set.name.empty())
                madeFrom.emplace(sql::variableName(set.name), std::move(used));
        }
    });
    for (std::vector<std::string> due(names.begin(), names.end()); !due.empty();) {
        const auto [first, last] = madeFrom.equal_range(due.back());
        due.pop_back();
        for (auto part = first; part != last; ++part)
            if (names.insert(part->second).second)
                due.push_back(part->second);
    }
    return names;
}

bool looksSecret(std::string_view name) {
    return secrets::secrecyOf(name) >= secrets::Secrecy::InSetting;
}

bool looksSecret(std::string_view name, std::string_view value) {
    // A property called `key` often lists columns, or is a condition.
    return looksSecret(name) || (value.find_first_of(",<>(") == std::string_view::npos &&
                                 secrets::isSecretValue(secrets::secrecyOf(name), secrets::NameUse::Setting, value));
}

bool isHarmlessSetting(std::string_view name, std::string_view value) {
    constexpr std::size_t longestNumber = 20;
    constexpr std::array units{"",  "b",  "k", "kb", "kib", "m",  "mb", "mib", "g",   "gb", "gib", "t", "tb",
                               "p", "pb", "f", "ns", "us",  "ms", "s",  "sec", "min", "h",  "d",   "%"};
    const std::string lowerName = lowered(name);
    if (looksSecret(name) || lowerName.contains("token") || lowerName.ends_with("key") || lowerName.ends_with(".pin"))
        return false;
    const std::string text = lowered(trimmed(value));
    if (text == "true" || text == "false")
        return true;
    const std::size_t start = text.starts_with('-') ? 1 : 0;
    const std::size_t end = secrets::skipWhile(text, start, [](char c) { return isDigit(c) || c == '.'; });
    const std::string_view number = std::string_view(text).substr(start, end - start);
    return !number.empty() && number.size() <= longestNumber && std::ranges::count(number, '.') <= 1 &&
           std::ranges::find(units, trimmed(std::string_view(text).substr(end))) != units.end();
}

std::string scrubSecrets(std::string_view text) {
    return masked(text, secrets::findInText(text));
}

std::string scrubSql(std::string_view sql, Dialect dialect) {
    return masked(sql, secrets::findInSql(sql, dialect, findSecretVariables(sql, dialect)));
}

void splitScriptWithoutSecrets(std::string_view script, Dialect dialect,
                               const std::function<void(sql::ScriptStatement&&)>& take) {
    const sql::VariableNames withheld = findSecretVariables(script, dialect);
    const auto maskAndTake = [&](sql::ScriptStatement&& statement) {
        const secrets::Spans found = secrets::findInSql(statement.sql, dialect, withheld);
        if (!found.empty())
            statement.sql = masked(statement.sql, found);
        take(std::move(statement));
    };
    sql::splitScript(script, dialect, maskAndTake, withheld);
}

std::string maskKeyLikeVariable(std::string_view statement) {
    const secrets::Span value = assignmentIn(statement).value;
    return masked(statement, secrets::looksRandom(value.in(statement)) ? secrets::Spans{value} : secrets::Spans());
}

std::string keepableError(std::string_view text) {
    constexpr std::size_t keptBytes = 2 * kilobyte;
    // Scrub more than is kept, or the cut could separate a password from the "@" that gives it away.
    const std::string scrubbed = scrubSecrets(shortened(trimmed(text), 2 * keptBytes));
    const std::string kept = validUtf8(shortened(scrubbed, keptBytes));
    return scrubbed.size() > keptBytes ? kept + "…" : kept;
}

} // namespace plumbline
