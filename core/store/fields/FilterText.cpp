#include "core/store/fields/FilterText.h"

#include "core/base/Strings.h"
#include "core/sql/StatementType.h"
#include "core/store/fields/NumberTerms.h"
#include "core/store/fields/TermMatching.h"

#include <algorithm>
#include <array>
#include <expected>
#include <numeric>

namespace plumbline {
namespace {

/// The longer signs come first, as they start like the shorter.
constexpr std::array<std::pair<std::string_view, TermRelation>, 7> termSigns{{{"<=", TermRelation::AtMost},
                                                                              {">=", TermRelation::AtLeast},
                                                                              {"<", TermRelation::Less},
                                                                              {">", TermRelation::Greater},
                                                                              {":", TermRelation::Like},
                                                                              {":", TermRelation::Within},
                                                                              {"=", TermRelation::Equal}}};

std::optional<ColumnId> columnOfField(std::string_view field) {
    for (const RunColumn& column : runColumns)
        for (const std::string_view name : split(column.field, ' '))
            if (!name.empty() && equalsIgnoringCase(name, field))
                return ColumnId(column);
    return std::nullopt;
}

/// How many letters must be added, dropped or changed to turn one into the other.
std::size_t editsBetween(std::string_view typed, std::string_view name) {
    std::vector<std::size_t> edits(name.size() + 1);
    std::iota(edits.begin(), edits.end(), 0);
    for (const char letter : typed) {
        std::size_t diagonal = edits[0]++;
        for (std::size_t i = 1; i < edits.size(); ++i) {
            const std::size_t changed = diagonal + (lowered(letter) == lowered(name[i - 1]) ? 0 : 1);
            diagonal = std::exchange(edits[i], std::min({changed, edits[i] + 1, edits[i - 1] + 1}));
        }
    }
    return edits.back();
}

/// Empty if none is near enough to be what was meant.
std::string_view nearestName(std::string_view typed, const std::vector<std::string_view>& names) {
    std::string_view nearest;
    std::size_t fewest = typed.size() < 4 ? 2 : 3;
    for (const std::string_view name : names) {
        const bool shortForm = typed.size() >= 3 && equalsIgnoringCase(name.substr(0, typed.size()), typed);
        if (const std::size_t edits = shortForm ? 1 : editsBetween(typed, name); edits < fewest) {
            fewest = edits;
            nearest = name;
        }
    }
    return nearest;
}

Message hintForUnknownField(const TermStart& start) {
    std::vector<std::string_view> fields;
    for (const RunColumn& column : runColumns)
        if (!column.field.empty())
            fields.push_back(column.fieldName());
    const std::string_view nearest = nearestName(start.field, fields);
    if (!nearest.empty())
        return Message::tr("There is no field “%1”. Did you mean “%2”?").text(start.field).text(nearest);
    if (start.value.starts_with('/') || std::ranges::all_of(start.field, isHexDigit))
        return {};
    return Message::tr("There is no field “%1”, so this is searched for as plain text.").text(start.field);
}

/// Names are separated by commas. Between quotes, a doubled quote stands for one.
std::expected<std::vector<std::string>, Message> parseNames(std::string_view value) {
    std::vector<std::string> names(1);
    bool quoted = false;
    for (std::size_t i = 0; i < value.size(); ++i) {
        if (quoted && value.substr(i).starts_with("\"\""))
            names.back() += value[i++];
        else if (value[i] == '"')
            quoted = !quoted;
        else if (value[i] == ',' && !quoted)
            names.emplace_back();
        else
            names.back() += value[i];
    }
    if (quoted)
        return std::unexpected(Message::tr("The closing quote is missing."));
    std::erase(names, std::string());
    return names;
}

Message hintForUnknownName(const TermStart& start, std::string_view typed, const std::vector<std::string_view>& known) {
    if (const std::string_view nearest = nearestName(typed, known); !nearest.empty())
        return Message::tr("“%1” cannot be “%2”. Did you mean “%3”?").text(start.field).text(typed).text(nearest);
    return Message::tr("“%1” cannot be “%2”. Type “%1:” to see the choices.").text(start.field).text(typed);
}

std::expected<FieldTerm, Message> parseNameTerm(const TermStart& start, ColumnId column) {
    if (start.relation != TermRelation::Like && start.relation != TermRelation::Equal)
        return std::unexpected(Message::tr("“%1” is not a number. Write “%1:” and a name.").text(start.field));
    auto names = parseNames(start.value);
    if (!names)
        return std::unexpected(names.error());
    if (names->empty())
        return std::unexpected(Message::tr("Write a name right after “%1:”, with no space.").text(start.field));
    const std::vector<std::string_view> known = fixedNamesOf(column);
    for (const std::string& name : *names)
        if (!known.empty() && !passesTerm({.relation = start.relation, .names = {name}}, column, known))
            return std::unexpected(hintForUnknownName(start, name, known));
    return FieldTerm{.relation = start.relation, .names = std::move(*names)};
}

std::expected<FieldTerm, Message> parseTerm(const TermStart& start, ColumnId column) {
    auto term = column->type == ColumnType::Number ? parseNumberTerm(column, start.relation, start.value)
                                                   : parseNameTerm(start, column);
    if (term) {
        term->column = column->id;
        term->negated = start.negated;
    }
    return term;
}

std::size_t endOfSpaces(std::string_view text, std::size_t at) {
    while (at < text.size() && isSpace(text[at]))
        ++at;
    return at;
}

/// `text` starts with the word.
std::size_t lengthOfWord(std::string_view text) {
    const std::optional<TermStart> start = termStartOf(text);
    const bool isTerm = start && start->column;
    std::size_t end = 0;
    if (isTerm) {
        end = text.size() - start->value.size();
        if (start->value.empty())
            return trimmed(text).size();
    }
    for (bool quoted = false; end < text.size() && (quoted || !isSpace(text[end])); ++end)
        quoted = quoted != (isTerm && text[end] == '"');
    return end;
}

bool looksLikeTerm(std::string_view word) {
    const std::optional<TermStart> start = termStartOf(word);
    return start && start->column;
}

std::string_view withoutQuotesAroundTerm(std::string_view word) {
    if (word.size() < 2 || !word.starts_with('"') || !word.ends_with('"'))
        return word;
    const std::string_view inner = word.substr(1, word.size() - 2);
    return looksLikeTerm(inner) ? inner : word;
}

std::string quotedIfNeeded(std::string_view name) {
    if (std::ranges::none_of(name, [](char c) { return isSpace(c) || c == ',' || c == '"'; }))
        return std::string(name);
    std::string quoted = "\"";
    for (const char c : name)
        quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

void appendWord(std::string& words, std::string_view word) {
    words.append(words.empty() ? "" : " ").append(word);
}

} // namespace

std::optional<TermStart> termStartOf(std::string_view word) {
    TermStart start{.negated = word.starts_with('-')};
    word.remove_prefix(start.negated ? 1 : 0);
    const auto length = std::ranges::find_if(word, [](char c) { return !isLetter(c) && c != '-'; }) - word.begin();
    if (length == 0 || !isLetter(word.front()))
        return std::nullopt;
    start.field = word.substr(0, length);
    const std::string_view after = word.substr(length);
    const std::string_view fromSign = after.substr(endOfSpaces(after, 0));
    for (const auto& [sign, relation] : termSigns) {
        if (!fromSign.starts_with(sign))
            continue;
        start.column = columnOfField(start.field);
        const bool takesSpaces =
            sign != ":" && sign != "=" && start.column && (*start.column)->type == ColumnType::Number;
        if (!takesSpaces && fromSign.size() != after.size())
            break;
        start.relation = relation;
        start.value = fromSign.substr(takesSpaces ? endOfSpaces(fromSign, sign.size()) : sign.size());
        return start;
    }
    return std::nullopt;
}

std::vector<std::string_view> splitFilterText(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t at = endOfSpaces(text, 0); at < text.size(); at = endOfSpaces(text, at + words.back().size()))
        words.push_back(text.substr(at, lengthOfWord(text.substr(at))));
    return words;
}

TypedFilter parseFilterText(std::string_view text) {
    TypedFilter typed;
    Message aboutPlainWord;
    for (const std::string_view word : splitFilterText(text)) {
        const std::optional<TermStart> start = termStartOf(word);
        if (!start || !start->column) {
            appendWord(typed.words, withoutQuotesAroundTerm(word));
            if (start && aboutPlainWord.empty())
                aboutPlainWord = hintForUnknownField(*start);
        } else if (auto term = parseTerm(*start, *start->column)) {
            typed.terms.push_back(std::move(*term));
            continue;
        } else if (typed.hint.empty()) {
            typed.hint = std::move(term.error());
        }
        appendWord(typed.rest, word);
    }
    if (typed.hint.empty())
        typed.hint = std::move(aboutPlainWord);
    return typed;
}

std::string typedFormOf(const FieldTerm& term) {
    const std::optional<ColumnId> column = columnWithId(term.column);
    const auto* sign = std::ranges::find(termSigns, term.relation, [](const auto& each) { return each.second; });
    if (!column || sign == termSigns.end())
        return {};
    std::vector<std::string> names(term.names.size());
    std::ranges::transform(term.names, names.begin(), quotedIfNeeded);
    return std::string(term.negated ? "-" : "")
        .append((*column)->fieldName())
        .append(sign->first)
        .append((*column)->type == ColumnType::Number ? typedNumbersOf(*column, term) : joined(names, ","));
}

std::string typedFormOfWords(std::string_view words) {
    std::string typed;
    for (const std::string_view word : split(words, ' '))
        appendWord(typed, looksLikeTerm(word) ? '"' + std::string(word) + '"' : std::string(word));
    return typed;
}

std::vector<std::string_view> fixedNamesOf(ColumnId column) {
    std::vector<std::string_view> names;
    const auto add = [&names](const auto& more) { std::ranges::copy(more, std::back_inserter(names)); };
    const auto addChecks = [&names](Subject subject) {
        std::ranges::transform(catalogue(subject), std::back_inserter(names), &CheckInfo::id);
    };
    if (column->type == ColumnType::Engine) {
        add(namesOf(Engine{}));
    } else if (column->type == ColumnType::Status) {
        add(namesOf(JobStatus{}));
        add(namesOf(QueryStatus{}));
    } else if (column->type == ColumnType::Health) {
        addChecks(Subject::Job);
        addChecks(Subject::Query);
    } else if (column->type == ColumnType::Issues) {
        addChecks(Subject::Sql);
    } else if (column == ColumnId("type")) {
        add(namesOf(sql::StatementType{}));
    }
    return names;
}

} // namespace plumbline
