#include "core/readers/Reader.h"

#include "core/base/Codec.h"
#include "core/model/QueryRecord.h"
#include "core/model/TableFacts.h"

namespace plumbline {

void FragmentSink::addQuery(std::string_view key, const QueryRecord& record) {
    add(Family::Query, key, {}, encode(record));
}

void FragmentSink::addTableFacts(const TableFacts& facts) {
    add(Family::TableFacts, facts.name, {}, encode(facts));
}

} // namespace plumbline
