#include "core/readers/common/Remasking.h"

#include "core/model/QueryRecord.h"
#include "core/model/TableFacts.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

struct QueryParts {
    void operator()(Query& query, const auto& mask) const {
        mask.fieldsWithSql(query, query.sql, query.dialect.value_or(Dialect::Hive));
        if (query.engine == Engine::Sql)
            query.sql = maskKeyLikeVariable(query.sql);
    }
    /// The reader of the profile has made it anew.
    void operator()(PackedCounterTree& /*counters*/, const auto& /*mask*/) const {}
};

} // namespace

std::string finishOldMasks(std::string text) {
    if (!text.contains("***") && !text.contains("REDACTED"))
        return text;
    // After a bracket in a password, after a scheme such as Bearer, and after the first word of a private key.
    static const QRegularExpression rest(
        R"re((?<=\*\*\*)[()]\w[^\s'"&;]*|(?i:authorization)\W{1,4}REDACTED\K [^\s'",\]}]+|)re"
        R"re(REDACTED\K[A-Z ]* PRIVATE KEY-----[^'"]*)re");
    QString masked = QString::fromStdString(text);
    return masked.contains(rest) ? masked.remove(rest).toStdString() : text;
}

void remaskSharedFragment(OldFragment& fragment) {
    if (fragment.family == Family::Query)
        remask<QueryRecord, QueryParts>(fragment);
    else if (fragment.family == Family::TableFacts)
        remask<TableFacts>(fragment);
}

void remaskMessage(Message& message) {
    Remasker<OnlyTexts>{}(message);
}

} // namespace plumbline
