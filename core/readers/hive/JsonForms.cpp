// The forms that are JSON: history.txt, timeline entities and the debug bundle.

#include "core/base/Strings.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/hadoop/Reading.h"
#include "core/readers/hive/HiveQueries.h"

#include <QString>

#include <algorithm>

namespace plumbline::hive {
namespace {

constexpr char recordEnd = '\x01';

void addPairsOf(Statement& said, const json::Value& object) {
    json::forEachMember(object, [&](std::string_view key, const json::Value& value) { said.addPair(key, value); });
}

/// Reads a timeline entity, or an object of history.txt, which differs a little.
void describeEntity(Statement& said, const json::Value& entity) {
    said.clear();
    json::forEachItem(entity["events"], [&](const json::Value& event) {
        const Figure timeMs = json::figure(event["timestamp"]);
        said.addEvent(json::text(event["eventtype"]), timeMs ? timeMs : json::figure(event["ts"]));
    });
    json::forEachMember(entity["primaryfilters"], [&](std::string_view key, const json::Value& values) {
        said.addPair(key, values.is_array() ? values.at(0) : values);
    });
    json::forEachItem(entity["relatedEntities"], [&](const json::Value& related) {
        said.addPair(json::text(related["entitytype"]), related["entity"]);
    });
    addPairsOf(said, entity["otherinfo"]);
}

/// Tez writes the low byte of each UTF-16 unit. That is Latin-1 at best, and can be a control character.
std::string fromLowBytes(std::string_view line) {
    std::string text = QString::fromLatin1(line.data(), std::ssize(line)).toStdString();
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, '?');
    return text;
}

struct HistoryLines {
    TezEntities entities;
    std::int64_t unreadable = 0;
};

HistoryLines parseHistoryLines(std::string_view text) {
    HistoryLines parsed;
    simdjson::dom::parser parser;
    Statement said;
    while (!text.empty()) {
        std::string_view line = trimmed(takeLine(text));
        if (line.empty())
            continue;
        std::string decoded;
        if (line.ends_with(recordEnd)) {
            line.remove_suffix(1);
            if (std::ranges::any_of(line, [](unsigned char c) { return c < ' ' || c > '~'; })) {
                decoded = fromLowBytes(line);
                line = decoded;
            }
        }
        const json::Value entity = json::parse(parser, line);
        parsed.unreadable += !entity.is_object();
        describeEntity(said, entity);
        parsed.entities.add(json::text(entity["entity"]), said);
    }
    return parsed;
}

/// The first key of a JSON object, and what follows its colon.
std::pair<std::string_view, std::string_view> firstMemberOf(std::string_view head) {
    head = trimmed(head);
    if (!head.starts_with('{'))
        return {};
    head = trimmed(head.substr(1));
    const std::size_t close = head.find('"', 1);
    const std::size_t colon = head.find(':', close);
    if (!head.starts_with('"') || colon == std::string_view::npos)
        return {};
    return {head.substr(1, close - 1), trimmed(head.substr(colon + 1))};
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool isEmptyList(std::string_view json) {
    return json.starts_with('[') && trimmed(json.substr(1)).starts_with(']');
}

/// `{"key": [a, b, c` becomes `{"key": [a, b]}`. Empty if no item is whole.
std::string withWholeItemsOnly(std::string_view text) {
    std::size_t end = 0;
    std::int64_t depth = 0;
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '\\')
            ++at;
        inString ^= c == '"';
        if (inString)
            continue;
        depth += (c == '{' || c == '[') - (c == '}' || c == ']');
        if (c == '}' && depth == 2)
            end = at + 1;
    }
    return end == 0 ? std::string() : std::string(text.substr(0, end)) + "]}";
}

/// Parses a file that is one JSON document, and calls `visit`, which says whether it found anything.
ReadResult readDocument(InputFile& file, const std::function<bool(const json::Value&)>& visit) {
    const std::string text = file.readAll(json::maxDocumentBytes).value_or("");
    simdjson::dom::parser parser;
    json::Value root = json::parse(parser, text);
    const bool whole = root.is_object();
    if (!whole)
        root = json::parse(parser, withWholeItemsOnly(text));
    if (!root.is_object())
        return std::unexpected(Message::tr("Its JSON is cut off or damaged. Download it again."));
    if (!visit(root))
        return ReadSummary{FileStatus::Skipped, Message::tr("It holds no event of a query, DAG or session.")};
    if (!whole)
        return ReadSummary{FileStatus::Partial,
                           Message::tr("Its JSON is cut off or damaged. The whole entries were read.")};
    return ReadSummary{};
}

/// Calls `visit` for the root, for each of its members, and for each item of those that are lists.
void forEachCandidate(const json::Value& root, const std::function<void(const json::Value&)>& visit) {
    visit(root);
    json::forEachMember(root, [&](std::string_view, const json::Value& member) {
        visit(member);
        json::forEachItem(member, visit);
    });
}

} // namespace

bool isHistoryText(std::string_view head, std::string_view /*path*/) {
    return head.starts_with("{\"entity\":") && head.substr(0, kilobyte).contains("\"entitytype\":\"TEZ_");
}

ReadResult readHistoryText(InputFile& file, ReadContext& context) {
    HistoryLines all;
    readLineChunks(file, context.workers, [&](const LineChunk& chunk) -> InOrder {
        return [&, parsed = std::make_shared<HistoryLines>(parseHistoryLines(chunk.text))] {
            all.unreadable += parsed->unreadable;
            all.entities.append(std::move(parsed->entities));
            all.entities.flushFinished(context.sink, Form::HistoryText);
        };
    });
    all.entities.flushAll(context.sink, Form::HistoryText);
    if (all.unreadable == 0 && !all.entities.sawDag())
        return ReadSummary{FileStatus::Imported, Message::tr("This Tez session ran no DAG.")};
    return hadoop::summaryWithout(all.unreadable);
}

bool isTimelineJson(std::string_view head, std::string_view /*path*/) {
    const auto [key, rest] = firstMemberOf(head);
    if (isOneOf(key, {"entities", "vertices", "tasks", "task_attempts"}) && isEmptyList(rest))
        return true;
    return !key.empty() && (head.contains("\"entitytype\"") || head.contains("\"otherinfo\""));
}

ReadResult readTimelineJson(InputFile& file, ReadContext& context) {
    return readDocument(file, [&](const json::Value& root) {
        TezEntities entities;
        Statement said;
        bool sawQuery = false;
        forEachCandidate(root, [&](const json::Value& entity) {
            const std::string_view type = json::text(entity["entitytype"]);
            const std::string_view id = json::text(entity["entity"]);
            if (id.empty())
                return;
            describeEntity(said, entity);
            if (type.starts_with("TEZ_")) {
                entities.add(id, said);
            } else if (type == "HIVE_QUERY_ID") {
                addHookedQuery(context.sink, Form::Timeline, id, said);
                sawQuery = true;
            }
        });
        entities.flushAll(context.sink, Form::Timeline);
        return sawQuery || entities.sawDag() || entities.sawSession();
    });
}

bool isDebugBundleJson(std::string_view head, std::string_view /*path*/) {
    const auto [key, rest] = firstMemberOf(head);
    if (isOneOf(key, {"dag", "vertex", "task", "task_attempt"}) && rest.starts_with('['))
        return isEmptyList(rest) || head.contains("\"entityTypeName\"");
    if (!rest.starts_with('{'))
        return false;
    return key == "queryDetails" || (key == "query" && head.contains("\"queryId\"")) ||
           (isOneOf(key, {"dag", "dagDetails"}) && head.contains("\"dagId\"") && !head.contains("\"otherinfo\""));
}

ReadResult readDebugBundleJson(InputFile& file, ReadContext& context) {
    return readDocument(file, [&](const json::Value& root) {
        TezEntities entities;
        Statement said;
        forEachCandidate(root, [&](const json::Value& entity) {
            json::forEachItem(entity["events"], [&](const json::Value& event) {
                said.clear();
                addPairsOf(said, event);
                entities.add(json::text(entity["entityId"]), said);
            });
        });
        said.clear();
        addPairsOf(said, root["dag"]);
        entities.add(said.text("dagId"), said);
        entities.flushAll(context.sink, Form::DebugBundle);
        return addBundledQuery(context.sink, root) || entities.sawDag();
    });
}

} // namespace plumbline::hive
