#pragma once

#include "core/readers/Reader.h"

namespace plumbline::hive {

/// Calls `visit` with each value of a Hadoop SequenceFile of protobuf messages, inflated. It returns false for one
/// that it cannot read. After damage, reading resumes at the next sync mark. Other SequenceFiles are skipped.
ReadResult readProtobufSequence(InputFile& file, const std::function<bool(std::string_view value)>& visit);

} // namespace plumbline::hive
