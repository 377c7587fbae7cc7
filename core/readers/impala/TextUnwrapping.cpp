#include "core/base/Strings.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/impala/TextProfile.h"

#include <QString>

#include <algorithm>
#include <charconv>

namespace plumbline::impala {
namespace {

constexpr std::string_view hardSpace = "\xC2\xA0";
constexpr std::string_view terminalCode = "\x1b[";

std::string replacedAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::optional<std::string> characterOfEntity(std::string_view name) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> named{
        {{"lt", "<"}, {"gt", ">"}, {"amp", "&"}, {"quot", "\""}, {"apos", "'"}, {"nbsp", " "}}};
    for (const auto& [entity, character] : named)
        if (name == entity)
            return std::string(character);
    if (!name.starts_with('#'))
        return std::nullopt;
    const bool hex = name.starts_with("#x") || name.starts_with("#X");
    std::uint32_t number = 0;
    const char* end = name.data() + name.size();
    if (std::from_chars(name.data() + (hex ? 2 : 1), end, number, hex ? 16 : 10).ptr != end || number == 0)
        return std::nullopt;
    const char32_t character = number;
    return QString::fromUcs4(&character, 1).toStdString();
}

std::string unescapedHtml(std::string_view text) {
    constexpr std::size_t longestEntity = 10;
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = text.find('&'); at != std::string_view::npos; at = text.find('&')) {
        result += text.substr(0, at);
        text.remove_prefix(at + 1);
        const std::size_t end = text.substr(0, longestEntity).find(';');
        const auto character = end == std::string_view::npos ? std::nullopt : characterOfEntity(text.substr(0, end));
        result += character.value_or("&");
        if (character)
            text.remove_prefix(end + 1);
    }
    return result.append(text);
}

/// Without a terminal's colour and cursor codes, which run from "ESC [" to a letter.
std::string withoutTerminalCodes(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = text.find(terminalCode); at != std::string_view::npos; at = text.find(terminalCode)) {
        result += text.substr(0, at);
        text.remove_prefix(std::min(text.find_first_not_of("0123456789;?", at + terminalCode.size()), text.size() - 1) +
                           1);
    }
    return result.append(text);
}

/// Whether `after`, which follows "(id=", is the rest of a profile's first line and leads to a Summary.
bool continuesAsProfile(std::string_view after) {
    const std::string_view id = leadingQueryId(after);
    after = after.substr(id.size(), markLookaheadBytes / 2);
    if (id.empty() || !after.starts_with(')'))
        return false;
    // In JSON the name is followed by a quote or an escaped line break.
    const std::string_view rest = after.substr(after.starts_with("):") ? 2 : 1);
    return !rest.starts_with('"') && !rest.starts_with('\\') && rest.contains("Summary");
}

/// What stands before "Summary" on its line, less the two spaces that are its own.
std::optional<std::string_view> marginOf(std::string_view profile) {
    const std::string_view before = profile.substr(0, profile.find("Summary"));
    const std::size_t lineEnd = before.rfind('\n');
    if (lineEnd == std::string_view::npos || !before.ends_with("  "))
        return std::nullopt;
    return before.substr(lineEnd + 1, before.size() - lineEnd - 3);
}

} // namespace

std::optional<std::size_t> findProfileMark(std::string_view text, std::size_t from) {
    constexpr std::string_view word = "Query";
    constexpr std::string_view opening = "(id=";
    for (std::size_t at = text.find(word, from); at != std::string_view::npos; at = text.find(word, at + 1)) {
        std::string_view rest = text.substr(at + word.size());
        rest.remove_prefix(rest.starts_with(hardSpace) ? hardSpace.size() : rest.starts_with(' ') ? 1 : 0);
        const bool ofChildQuery =
            text.substr(0, at).ends_with("Stats ") || text.substr(0, at).ends_with("Stats\xC2\xA0");
        if (rest.starts_with(opening) && !ofChildQuery && continuesAsProfile(rest.substr(opening.size())))
            return at;
    }
    return std::nullopt;
}

std::expected<std::string, Message> unwrapProfile(std::string_view text) {
    const auto mark = findProfileMark(text, 0);
    if (!mark)
        return std::unexpected(Message::tr("The text holds no query profile."));
    const std::string_view lead = text.substr(0, *mark);
    text.remove_prefix(*mark);

    std::string changed;
    const auto change = [&](std::string to) {
        changed = std::move(to);
        text = changed;
    };
    if (text.contains(terminalCode))
        change(withoutTerminalCodes(text));
    if (lead.contains("<pre"))
        change(unescapedHtml(text.substr(0, text.find("</pre>"))));
    if (lead.ends_with('"')) // a cell of a spreadsheet, or a quotation
        change(
            replacedAll(text.substr(0, trimmed(text).size() - (trimmed(text).ends_with('"') ? 1 : 0)), "\"\"", "\""));
    // One that is only in the SQL belongs there, and may be why it failed.
    if (text.substr(0, text.find("Statement:")).contains(hardSpace))
        change(replacedAll(text, hardSpace, " "));
    if (!text.substr(0, markLookaheadBytes).contains('\n'))
        change(replacedAll(text, "\r", "\n"));

    const auto margin = marginOf(text);
    if (!margin)
        return std::unexpected(Message::tr("The profile has lost its indentation, which says what belongs to which "
                                           "operator. Copy it from a plain text view, or attach it as a file."));
    std::string profile;
    profile.reserve(text.size() + 1);
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const auto shared = std::ranges::mismatch(line, *margin).in1 - line.begin();
        profile.append(line.substr(static_cast<std::size_t>(shared))).push_back('\n');
    }
    return profile;
}

} // namespace plumbline::impala
