#include "core/readers/sql/Statements.h"

#include "core/base/Strings.h"
#include "core/sql/Syntax.h"

#include <QByteArray>

namespace plumbline::sqlfiles {

std::uint64_t fileIdentity(std::string_view name, std::string_view content) {
    return hashOf(std::string(name) + '/' + std::to_string(hashOf(content)));
}

std::string keyInFile(std::uint64_t file, std::int64_t number) {
    // Padded, so that keys sort in the file's order.
    return (QByteArray::number(quint64{file}, 36) + ':' + QByteArray::number(qint64{number}).rightJustified(9, '0'))
        .toStdString();
}

void addStatement(FragmentSink& sink, std::string_view key, const QueryRecord& record,
                  std::optional<TableFormat> defaultFormat) {
    const Query& query = record.query;
    sink.addQuery(key, record);
    if (query.status && isFailure(*query.status))
        return;
    if (auto facts = sql::declaredFacts(query.sql, query.dialect.value_or(Dialect::Hive), lowered(query.database),
                                        defaultFormat)) {
        facts->observedMs = query.startMs;
        sink.addTableFacts(*facts);
    }
}

} // namespace plumbline::sqlfiles
