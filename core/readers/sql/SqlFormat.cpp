#include "core/readers/sql/SqlFormat.h"

#include "core/readers/sql/QueryLog.h"
#include "core/readers/sql/ScriptFile.h"
#include "core/readers/sql/StatisticsFile.h"

namespace plumbline {

std::vector<Reader> sqlReaders() {
    using namespace sqlfiles;
    return {
        {.format = "query-log", .recognizes = isJsonLog, .read = readJsonLog, .recognizesLate = isJsonLogLate},
        {.format = "sql-script", .recognizes = isScriptFile, .read = readScriptFile},
        {.format = "query-log", .recognizes = isSheetLog, .read = readSheetLog},
        {.format = "table-statistics", .recognizes = isStatisticsFile, .read = readStatisticsFile},
    };
}

} // namespace plumbline
