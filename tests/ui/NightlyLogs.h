#pragma once

#include "tests/support/TestCase.h"

namespace plumbline::test {

/// Writes a folder of Spark event logs, one a day from 2026-03-01, and returns its path. Six runs of `name` take
/// 10 minutes; the seventh takes 40 because of its task 7; the eighth fails with `error` on the host "worker-2".
QString writeNightlyLogs(TestCase& testCase, const QString& name = "nightly-orders",
                         const QString& error = "Disk quota exceeded");

} // namespace plumbline::test
