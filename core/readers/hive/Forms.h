#pragma once

#include "core/readers/Reader.h"

namespace plumbline::hive {

/// Where a fragment came from, which is also its part. Where forms disagree, the later one here is right.
enum class Form : std::uint8_t { HistoryText, DebugBundle, Timeline, Protobuf };
constexpr auto namesOf(Form) {
    return enumNames("history-text", "debug-bundle", "timeline", "protobuf");
}

/// Keys of the `TezSession` family, which holds what DAGs run under: their session, and their Hive query.
std::string sessionKeyOfDag(std::string_view dagId);
std::string sessionKeyOfQuery(std::string_view queryId);

bool isProtobufLog(std::string_view head, std::string_view path);
ReadResult readProtobufLog(InputFile& file, ReadContext& context);

bool isHistoryText(std::string_view head, std::string_view path);
ReadResult readHistoryText(InputFile& file, ReadContext& context);

/// A file of the Tez UI's zip, or a reply of the Timeline Server.
bool isTimelineJson(std::string_view head, std::string_view path);
ReadResult readTimelineJson(InputFile& file, ReadContext& context);

bool isDebugBundleJson(std::string_view head, std::string_view path);
ReadResult readDebugBundleJson(InputFile& file, ReadContext& context);

} // namespace plumbline::hive
