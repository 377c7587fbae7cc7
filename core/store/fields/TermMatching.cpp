#include "core/store/fields/TermMatching.h"

#include "core/base/Strings.h"
#include "core/model/HostName.h"

#include <algorithm>
#include <string>

namespace plumbline {
namespace {

bool matchesStars(std::string_view pattern, std::string_view name) {
    std::size_t inPattern = 0;
    std::size_t lastStar = std::string_view::npos;
    std::size_t nameAtStar = 0;
    for (std::size_t inName = 0; inName < name.size();) {
        if (inPattern < pattern.size() && pattern[inPattern] == '*') {
            lastStar = inPattern++;
            nameAtStar = inName;
        } else if (inPattern < pattern.size() && lowered(pattern[inPattern]) == lowered(name[inName])) {
            ++inPattern;
            ++inName;
        } else if (lastStar != std::string_view::npos) {
            inPattern = lastStar + 1;
            inName = ++nameAtStar;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', inPattern) == std::string_view::npos;
}

bool matchesLastParts(std::string_view pattern, std::string_view name) {
    for (std::size_t at = name.find_first_of("./"); at != std::string_view::npos; at = name.find_first_of("./", at + 1))
        if (matchesStars(pattern, name.substr(at + 1)))
            return true;
    return false;
}

} // namespace

NumberTest::NumberTest(const FieldTerm& term) : m_outside(term.negated) {
    const bool wraps = term.relation == TermRelation::Within && term.until <= term.value;
    const std::int64_t value = std::max(term.value, INT64_MIN + 1);
    switch (term.relation) {
    case TermRelation::Like:
    case TermRelation::Equal: m_least = m_most = value; break;
    case TermRelation::Less: m_most = value - 1; break;
    case TermRelation::AtMost: m_most = value; break;
    case TermRelation::Greater: m_least = std::min(value, INT64_MAX - 1) + 1; break;
    case TermRelation::AtLeast: m_least = value; break;
    case TermRelation::Within:
        m_least = wraps ? term.until : value;
        m_most = (wraps ? value : term.until) - 1;
        m_outside = term.negated != wraps;
        break;
    }
}

bool isLike(ColumnId column, std::string_view pattern, std::string_view name) {
    if (matchesStars(pattern, name))
        return true;
    if (column == ColumnId("table") || column == ColumnId("pool"))
        return matchesLastParts(pattern, name);
    if (column == ColumnId("host"))
        return matchesStars(withoutPort(pattern), name) || matchesStars(std::string(pattern) + ".*", name);
    if (column == ColumnId("name"))
        return !pattern.contains('*') && matchesStars('*' + std::string(pattern) + '*', name);
    if (column->type == ColumnType::Status && equalsIgnoringCase(pattern, "failed"))
        return outcomeOf(fromName<QueryStatus>(name)) == Outcome::Failed;
    return false;
}

bool passesTerm(const FieldTerm& term, ColumnId column, std::span<const std::string_view> names) {
    for (const std::string& wanted : term.names)
        for (const std::string_view name : names)
            if (term.relation == TermRelation::Like ? isLike(column, wanted, name) : wanted == name)
                return !term.negated;
    return term.negated;
}

bool appliesTo(const FieldTerm& term, Subject subject) {
    const std::optional<ColumnId> column = columnWithId(term.column);
    return column && (*column)->existsIn(subject);
}

} // namespace plumbline
