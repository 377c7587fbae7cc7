#pragma once

#include "core/model/EnumNames.h"
#include "core/model/Fields.h"

#include <cstdint>
#include <optional>
#include <string>

namespace plumbline {

/// A count, size or time that the source may lack. Absent is never zero.
using Figure = std::optional<std::int64_t>;

/// Adds `part` to `sum`, which stays absent until some part is present. Saturates on overflow.
constexpr void accumulate(Figure& sum, Figure part) {
    if (!part)
        return;
    const std::int64_t before = sum.value_or(0);
    if (*part > 0 && before > INT64_MAX - *part)
        sum = INT64_MAX;
    else if (*part < 0 && before < INT64_MIN - *part)
        sum = INT64_MIN;
    else
        sum = before + *part;
}

inline constexpr std::int64_t kilobyte = 1024;
inline constexpr std::int64_t megabyte = 1024 * kilobyte;
inline constexpr std::int64_t gigabyte = 1024 * megabyte;
inline constexpr std::int64_t secondMs = 1000;
inline constexpr std::int64_t minuteMs = 60 * secondMs;
inline constexpr std::int64_t hourMs = 60 * minuteMs;
inline constexpr std::int64_t dayMs = 24 * hourMs;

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
/// milliseconds, and `Plain` a number without grouping, such as a version or an id.
enum class Unit : std::uint8_t { Count, Bytes, Millis, Share, Factor, Time, BytesPerSecond, RowsPerSecond, Plain };
constexpr auto namesOf(Unit) {
    return enumNames("count", "bytes", "ms", "share", "factor", "time", "bytes_per_second", "rows_per_second", "plain");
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
