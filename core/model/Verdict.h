#pragma once

#include "core/model/Message.h"

namespace plumbline {

enum class Result : std::uint8_t { Pass, Warn, Fail, Unknown };
constexpr auto namesOf(Result) {
    return enumNames("pass", "warn", "fail", "unknown");
}

constexpr bool isFlagged(Result result) {
    return result == Result::Warn || result == Result::Fail;
}

/// A further figure behind a verdict. `key` is its name in the JSON report.
struct Measurement {
    std::string key;
    double value = 0;
    Unit unit = Unit::Count;
    PLUMBLINE_FIELDS(key, value, unit)
};

/// Bytes of a statement's text.
struct TextSpan {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    PLUMBLINE_FIELDS(begin, end)
    auto operator<=>(const TextSpan&) const = default;
};

/// The measurement against its limit, and what to blame. An empty text means absent.
struct Evidence {
    std::optional<double> value;
    std::optional<double> limit;
    Unit unit = Unit::Count;
    std::string stage;
    Figure stageAttempt;
    Figure task;
    Figure operatorId;
    std::string counter;
    std::string host;
    std::string file;
    std::vector<std::string> tables;
    std::vector<TextSpan> spans; ///< the culprits of a SQL issue
    std::vector<Measurement> more;
    std::vector<std::string> otherStages; ///< those besides `stage` whose time is blamed
    std::string callSite;                 ///< the line of the user's code
    std::string query;                    ///< for a job's verdict, the id of the query that `operatorId` is in
    PLUMBLINE_FIELDS(value, limit, unit, stage, stageAttempt, task, operatorId, counter, host, file, tables, spans,
                     more, otherStages, callSite, query)
};

/// The outcome of one check on one job, query or table. A raised SQL issue is one too, with the result `Warn`.
struct Verdict {
    std::string check;
    Result result = Result::Unknown;
    Message message;
    Message advice;
    Message fix;     ///< a statement or setting that is ready to copy, if there is one
    Figure impactMs; ///< the wall time that the fix would win back
    Evidence evidence;
    bool failsInStrictMode = false;
    Figure wasteCoreMs; ///< capacity held and not used, which is never added to `impactMs`
    Figure wasteMemoryMbMs;
    bool causedFailure = false;    ///< what it found is why the run failed
    std::vector<Setting> settings; ///< those that `fix` changes, with their new values
    PLUMBLINE_FIELDS(check, result, message, advice, fix, impactMs, evidence, failsInStrictMode, wasteCoreMs,
                     wasteMemoryMbMs, causedFailure, settings)
};

} // namespace plumbline
