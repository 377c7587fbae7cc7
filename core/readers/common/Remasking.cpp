#include "core/readers/common/Remasking.h"

#include "core/model/QueryRecord.h"
#include "core/model/TableFacts.h"

namespace plumbline {
namespace {

struct QueryParts {
    void operator()(Query& query, const auto& mask) const {
        mask.fieldsWithSql(query, query.sql, query.dialect.value_or(Dialect::Hive));
    }
    /// The reader of the profile has made it anew.
    void operator()(PackedCounterTree& /*counters*/, const auto& /*mask*/) const {}
};

} // namespace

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
