#include "core/readers/impala/JsonProfile.h"

#include "core/readers/common/Json.h"
#include "core/readers/impala/TextProfile.h"
#include "core/readers/impala/Values.h"

#include <algorithm>
#include <bit>

namespace plumbline::impala {
namespace {

std::int64_t unitNumberOf(std::string_view name) {
    static constexpr auto names =
        enumNames("UNIT", "UNIT_PER_SECOND", "CPU_TICKS", "BYTES", "BYTES_PER_SECOND", "TIME_NS", "DOUBLE_VALUE",
                  "NONE", "TIME_MS", "TIME_S", "TIME_US", "BASIS_POINTS");
    return std::ranges::find(names, name) - names.begin();
}

Figure valueInUnit(const json::Value& value, std::int64_t unit) {
    double real = 0;
    if (value.get(real) != simdjson::SUCCESS)
        return std::nullopt;
    if (unit == realUnitNumber)
        return inImpalaUnit(unit, std::bit_cast<std::int64_t>(real)).value;
    return inImpalaUnit(unit, json::figure(value).value_or(wholeOf(real))).value;
}

void readJsonCounter(const json::Value& item, ProfileNode& node, Profile& profile) {
    profile.countItems(1);
    const std::int64_t unit = unitNumberOf(json::text(item["unit"]));
    ProfileCounter counter{.name = json::text(item["counter_name"]), .unit = inImpalaUnit(unit, 0).unit};
    const Figure samples = json::figure(item["num_of_samples"]);
    const Figure count = samples ? samples : json::figure(item["count"]);
    if (!count) {
        if (const Figure value = valueInUnit(item["value"], unit)) {
            counter.value = *value;
            node.counters.push_back(counter);
        }
    } else if (const Figure min = valueInUnit(item["min"], unit); min && *count > 0) {
        counter.value = valueInUnit(item[samples ? "avg" : "mean"], unit).value_or(*min);
        node.addCounter(counter, {.ofSamples = samples.has_value(),
                                  .count = *count,
                                  .sum = wholeOf(static_cast<double>(counter.value) * static_cast<double>(*count)),
                                  .min = min,
                                  .max = valueInUnit(item["max"], unit)});
    }
    json::forEachItem(item["child_counters"], [&](const json::Value& child) { readJsonCounter(child, node, profile); });
}

void readJsonInfo(const json::Value& item, ProfileNode& node, Profile& profile) {
    const auto add = [&, key = json::text(item["key"])](const json::Value& value) {
        profile.countItems(1);
        node.infos.push_back({key, json::text(value)});
    };
    if (item["value"].is_string())
        add(item["value"]);
    json::forEachItem(item["values"], add);
}

void readJsonTimeline(const json::Value& item, ProfileNode& node, Profile& profile) {
    EventTimeline timeline;
    json::forEachItem(item["events"], [&](const json::Value& event) {
        profile.countItems(1);
        if (const Figure nanos = json::figure(event["timestamp"]))
            timeline.events.push_back({json::text(event["label"]), *nanos});
    });
    if (!timeline.events.empty())
        node.timelines.push_back(std::move(timeline));
}

void readJsonNode(const json::Value& object, std::optional<std::size_t> parent, Profile& profile) {
    const std::size_t index = profile.addNode(json::text(object["profile_name"]), parent);
    const auto each = [&](const char* key, auto read) {
        json::forEachItem(object[key], [&](const json::Value& item) { read(item, profile.nodes[index], profile); });
    };
    each("info_strings", readJsonInfo);
    each("event_sequences", readJsonTimeline);
    each("counters", readJsonCounter);
    each("summary_stats_counters", readJsonCounter);
    json::forEachItem(object["child_profiles"], [&](const json::Value& child) { readJsonNode(child, index, profile); });
}

Message noJsonProfile() {
    return Message::tr("The JSON holds no query profile.");
}

ProfileResult profileOfJson(const json::Value& object) {
    // The web interface's page of a profile, asked for as JSON, holds the text form.
    if (const std::string_view text = json::text(object["profile"]); findProfileMark(text, 0))
        return parseTextProfile(text);
    for (const json::Value& root :
         {object["contents"], object["profile_json"], object["profile_json"]["contents"], object}) {
        if (!json::text(root["profile_name"]).starts_with("Query (id="))
            continue;
        try {
            Profile profile;
            readJsonNode(root, std::nullopt, profile);
            if (!profile.queryId().empty())
                return profile;
        } catch (const BadProfile& bad) {
            return std::unexpected(bad.why);
        }
    }
    return std::unexpected(noJsonProfile());
}

} // namespace

void parseJsonProfiles(std::string_view document, const std::function<void(ProfileResult)>& visit) {
    simdjson::dom::parser parser;
    const json::Value root = json::parse(parser, document);
    if (root.error() != simdjson::SUCCESS)
        visit(std::unexpected(Message::tr("The JSON is damaged or cut off.")));
    else if (root.is_array())
        json::forEachItem(root, [&](const json::Value& item) { visit(profileOfJson(item)); });
    else
        visit(profileOfJson(root));
}

} // namespace plumbline::impala
