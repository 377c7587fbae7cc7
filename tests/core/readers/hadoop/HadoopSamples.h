#pragma once

#include "core/model/Job.h"
#include "tests/support/TestCase.h"

namespace plumbline::test {

/// Ends the test run if the case lacks the job.
EntityId onlyJob(TestCase& test, std::string_view id);
Job jobNamed(TestCase& test, std::string_view id);
/// The report's row for the file whose path ends so.
QJsonObject fileEnding(TestCase& test, const QString& pathEnd);
/// Whether `text` is in the report or anywhere in the case file, compressed columns included.
bool caseHolds(TestCase& test, const QByteArray& text);

} // namespace plumbline::test
