// Avro's JSON encoding needs no schema: a union's value is wrapped in an object that names its type.

#include "core/base/Strings.h"
#include "core/readers/common/Json.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/mapreduce/History.h"

namespace plumbline::mapreduce {
namespace {

json::Value unwrapped(const json::Value& value) {
    simdjson::dom::object wrapper;
    if (value.get(wrapper) != simdjson::SUCCESS || wrapper.size() != 1)
        return value;
    return wrapper.begin().value();
}

void readJsonCounters(Event& event, Field field, const json::Value& counters) {
    json::forEachItem(counters["groups"], [&](const json::Value& group) {
        const std::string_view groupName = json::text(group["name"]);
        json::forEachItem(group["counts"], [&](const json::Value& count) {
            if (const Figure value = json::figure(count["value"]))
                event.counts.push_back({field, groupName, json::text(count["name"]), *value});
        });
    });
}

void readJsonEvent(Event& event, const json::Value& line) {
    event.clear();
    json::forEachMember(unwrapped(line["event"]), [&](std::string_view key, const json::Value& wrapped) {
        const Field field = fieldNamed(key);
        if (field == Field::Unused)
            return;
        const json::Value value = unwrapped(wrapped);
        if (holdsCounters(field))
            readJsonCounters(event, field, value);
        else if (value.is_string())
            event.text(field) = json::text(value);
        else
            event.number(field) = json::figure(value);
    });
    event.text(Field::Type) = json::text(line["type"]);
}

/// Nearly half of a history is TASK_FINISHED, which only repeats an attempt's counters.
bool isWholeUnwantedLine(std::string_view line) {
    constexpr std::string_view start = R"({"type":")";
    if (!line.starts_with(start) || !line.ends_with("}}"))
        return false;
    line.remove_prefix(start.size());
    return !isWantedEvent(line.substr(0, line.find('"')));
}

struct ParsedLines {
    std::vector<History> histories{1}; ///< a new one at each header
    std::int64_t unreadable = 0;
};

ParsedLines parseEventLines(std::string_view text) {
    ParsedLines parsed;
    simdjson::dom::parser parser;
    Event event;
    while (!text.empty()) {
        const std::string_view line = trimmed(takeLine(text));
        if (line.empty() || line.starts_with(R"({"type":"record")") || isWholeUnwantedLine(line))
            continue;
        if (line == "Avro-Json") {
            parsed.histories.emplace_back();
            continue;
        }
        const json::Value value = json::parse(parser, line);
        if (!value.is_object()) {
            ++parsed.unreadable;
            continue;
        }
        readJsonEvent(event, value);
        parsed.histories.back().apply(event);
    }
    return parsed;
}

} // namespace

ReadResult readJsonEvents(InputFile& file, Workers& workers, const std::function<void(History&)>& done) {
    History history;
    std::int64_t unreadable = 0;
    readLineChunks(file, workers, [&](const LineChunk& chunk) -> InOrder {
        return [&, parsed = std::make_shared<ParsedLines>(parseEventLines(chunk.text))] {
            unreadable += parsed->unreadable;
            history.append(std::move(parsed->histories.front()));
            for (History& next : std::span(parsed->histories).subspan(1)) {
                done(history);
                history = std::move(next);
            }
        };
    });
    done(history);
    return hadoop::summaryWithout(unreadable);
}

} // namespace plumbline::mapreduce
