#pragma once

// Text from a history as it may be stored: valid UTF-8, bounded, and free of credentials and of rows of data.

#include "core/readers/hadoop/RunRecord.h"

namespace plumbline::hadoop {

/// An id, or the name of a user, queue, host, vertex or counter.
std::string keptWord(std::string_view text);
/// A job's name or a setting's value.
std::string keptLine(std::string_view text);
std::string keptSql(std::string_view text);
/// Diagnostics without the rows that Hive quotes, and with only the top of each stack trace.
std::string keptDiagnostics(std::string_view text);

/// Ends an attempt. `errorCode` is Tez's word for what went wrong.
void setOutcome(AttemptRecord& attempt, TaskOutcome outcome, std::string_view diagnostics,
                std::string_view errorCode = {});

/// `node1:8041` without its port.
std::string keptHost(std::string_view address);

} // namespace plumbline::hadoop
