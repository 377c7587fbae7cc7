#pragma once

#include "core/checks/Catalogue.h"
#include "core/store/Migrations.h"

#include <exception>
#include <expected>

namespace plumbline {

/// The case that the app opens, and the command line uses, when none is named.
std::string defaultCasePath();

/// Why there can be no case at `path`, as far as can be told without opening it.
std::optional<Message> refusalOfPath(const std::string& path, Database::Access access);

/// Opens a case file. With `Write` a missing one is made. An older one is migrated if there is an `upgrade`, which
/// `CaseWriter` gives. Otherwise it is refused untouched, as is a newer, foreign or corrupt one.
std::expected<std::unique_ptr<Database>, Message> openCase(const std::string& path, Database::Access access,
                                                           const RecordUpgrade& upgrade = {});

/// Writes a consistent copy of a case to a new file.
void copyCase(Database& database, const std::string& path);

/// Words for anything that the store throws: a full disk, a read-only or damaged file.
Message describeFailure(const std::exception& failure);
/// Says that another program is changing the case.
Message caseInUse();

/// Small values that belong to the case as a whole.
enum class CaseValue : std::uint8_t { Thresholds, AnalyserVersion, MadeUp, HasMigratedBytes, TimeZone };
constexpr auto namesOf(CaseValue) {
    return enumNames("thresholds", "analyser-version", "made-up", "has-migrated-bytes", "time-zone");
}
std::optional<std::string> loadCaseValue(Database& database, CaseValue key);
void saveCaseValue(Database& database, CaseValue key, std::string_view bytes);

Thresholds loadThresholds(Database& database);

} // namespace plumbline
