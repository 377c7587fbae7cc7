#include "core/readers/sql/SqlFormat.h"

#include "core/readers/common/Encoding.h"
#include "core/readers/sql/QueryLog.h"
#include "core/readers/sql/ScriptFile.h"
#include "core/readers/sql/StatisticsFile.h"

namespace plumbline {
namespace {

/// Gives the reader the file's text in UTF-8. A file that is not in its encoding is only partly read.
template <ReadResult (*ReadText)(InputFile&, ReadContext&)>
ReadResult readDecoded(InputFile& file, ReadContext& context) {
    DecodedText bytes(file, context.options.encoding);
    InputFile text(file.path(), bytes);
    ReadResult result = ReadText(text, context);
    if (std::optional<StreamFault> refusal = text.fault(); refusal && !file.fault())
        file.refuse(std::move(refusal->message));
    Message trouble = bytes.trouble();
    if (trouble.empty())
        return result;
    Message& message = result ? result->message : result.error();
    message = Message::sentences({std::move(trouble), std::move(message)});
    if (result && result->status == FileStatus::Imported)
        result->status = FileStatus::Partial;
    return result;
}

} // namespace

std::vector<Reader> sqlReaders() {
    using namespace sqlfiles;
    return {
        {.format = "query-log",
         .recognizes = isJsonLog,
         .read = readDecoded<readJsonLog>,
         .recognizesLate = isJsonLogLate},
        {.format = "sql-script", .recognizes = isScriptFile, .read = readDecoded<readScriptFile>},
        {.format = "query-log", .recognizes = isSheetLog, .read = readDecoded<readSheetLog>},
        {.format = "table-statistics", .recognizes = isStatisticsFile, .read = readDecoded<readStatisticsFile>},
    };
}

} // namespace plumbline
