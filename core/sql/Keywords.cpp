#include "core/sql/Lexer.h"

#include <unordered_set>

namespace plumbline::sql {

bool isKeyword(const Token& token) {
    static const auto keywords = [] {
        constexpr std::string_view words =
            "add after aggregate all alter analyze and anti any array as asc avro between bigint binary boolean both "
            "bucket buckets by cache cached cascade case cast change char clone cluster clustered collate collection "
            "column columns comment compute constraint convert create cross cube current current_date "
            "current_timestamp database databases date dbproperties decimal declare default delete delimited delta "
            "desc describe directory distinct distribute div double drop else end escape escaped except exists "
            "explain export extended external false fetch fields fileformat filter first float following for foreign "
            "format formatted from full function functions grant group grouping having iceberg if ignore ilike import "
            "in incremental inner inpath inputformat insert int integer intersect interval into invalidate iregexp is "
            "join key keys kudu last lateral leading left like limit lines load local location map matched "
            "materialized merge metadata minus msck natural not null nulls numeric of offset on only optimize options "
            "or orc order outer outputformat over overwrite parquet partition partitioned partitions pivot preceding "
            "primary purge qualify range real recover recursive reduce references refresh regexp rename repair "
            "replace reset restore restrict revoke right rlike role roles rollup row rows schema schemas select semi "
            "serde serdeproperties set sets show skewed smallint some sort sorted statistics stats stored "
            "straight_join string struct table tables tablesample tblproperties temporary terminated textfile then "
            "timestamp tinyint to trailing transform true truncate try_cast unbounded uncache union unique unnest "
            "unpivot unset update upsert use using vacuum values varchar view views when where window with within "
            "zorder";
        std::unordered_set<Hash> hashes;
        for (const std::string_view word : split(words, ' '))
            hashes.insert(wordHash(word));
        return hashes;
    }();
    return token.kind == TokenKind::Word && keywords.contains(token.hash);
}

} // namespace plumbline::sql
