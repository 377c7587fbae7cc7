#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Fields.h"
#include "core/base/Figure.h"

#include <cstdint>
#include <optional>
#include <string>

namespace plumbline {

/// A job, query or table in one case file. It stays the same when the thing is rebuilt.
enum class EntityId : std::int64_t {};
enum class ImportId : std::int64_t {};
enum class FileId : std::int64_t {};
enum class FragmentId : std::int64_t {};
enum class SeriesId : std::int64_t {};

enum class Engine : std::uint8_t { Spark, MapReduce, Hive, Tez, Impala, Sql };
constexpr auto namesOf(Engine) {
    return enumNames("spark", "mapreduce", "hive", "tez", "impala", "sql");
}

enum class Dialect : std::uint8_t { Hive, Impala, Spark };
constexpr auto namesOf(Dialect) {
    return enumNames("hive", "impala", "spark");
}

/// How a number is shown. `Share` is a fraction of one, `Factor` a multiple ("3.2×"), `Time` epoch
/// milliseconds, and `Plain` a number without grouping, such as a version or an id. `CoreMillis` and `MbMillis`
/// are capacity over time, shown as core-hours and GB-hours. `Money` has two decimals and no currency.
enum class Unit : std::uint8_t {
    Count,
    Bytes,
    Millis,
    Share,
    Factor,
    Time,
    BytesPerSecond,
    RowsPerSecond,
    Plain,
    CoreMillis,
    MbMillis,
    Money
};
constexpr auto namesOf(Unit) {
    return enumNames("count", "bytes", "ms", "share", "factor", "time", "bytes_per_second", "rows_per_second", "plain",
                     "core_ms", "mb_ms", "money");
}

/// A setting that passed the allow-list (readers/common/Secrets.h).
struct Setting {
    std::string name;
    std::string value;
    PLUMBLINE_FIELDS(name, value)
    auto operator<=>(const Setting&) const = default;
};

/// From `sinceMs` up to but not including `untilMs`; an absent end is open.
struct TimeRange {
    Figure sinceMs;
    Figure untilMs;
    PLUMBLINE_FIELDS(sinceMs, untilMs)
    bool operator==(const TimeRange&) const = default;
};

} // namespace plumbline
