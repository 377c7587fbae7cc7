#include "core/demo/Simulation.h"
#include "core/demo/Story.h"

namespace plumbline::demo {
namespace {

struct LoggedQuery {
    std::string_view user;
    std::string_view sql; ///< with a place for a date, if it has one
    std::int64_t typicalMs;
    int everyDays;
    std::string_view status = "OK";
};

constexpr auto loggedQueries = std::to_array<LoggedQuery>({
    {"support",
     "SELECT ticket_id, opened_at, topic FROM care.tickets WHERE opened_on = current_date() AND state = 'open'", 620,
     1},
    {"finance", "SELECT currency, sum(amount) FROM finance.payments WHERE paid_on = current_date() GROUP BY currency",
     1400, 1},
    {"logistics",
     "SELECT carrier, count(*) FROM supply.shipments WHERE shipped_on = current_date() AND late GROUP BY carrier", 900,
     1},
    {"marketing",
     "SELECT landing_page, count(*) AS visits\nFROM web.sessions\nWHERE session_date = '$'\nGROUP BY "
     "landing_page\nORDER BY visits DESC\nLIMIT 20",
     2100, 1},
    {"ops", "INSERT INTO ops.load_audit VALUES ('$', 'weblogs', 'done')", 450, 2},
    {"etl", "REFRESH marts.customer_revenue", 1700, 1},
    {"analyst", "SHOW TABLE STATS sales.order_lines", 60, 9},
    {"analyst",
     "SELECT visitor_id, count(*) AS clicks\nFROM web.clicks\nWHERE referrer LIKE '%newsletter%'\nGROUP BY visitor_id",
     74'000, 5},
    {"analyst",
     "SELECT s.city, p.brand, count(*)\nFROM sales.stores s, sales.products p\nWHERE p.launched_on > '$'\nGROUP BY "
     "s.city, p.brand",
     19'000, 11},
    {"marketing", "SELECT campaign, sum(orders) FROM web.sessions WHERE session_date = '$' GROUP BY campaign", 35, 13,
     "AnalysisException: Could not resolve column/field reference: 'campaign'"},
});

constexpr std::string_view mergeScript = R"(-- Applies the day's changes to the stock of each store.
CREATE TABLE IF NOT EXISTS supply.stock (store_id INT, product_id BIGINT, on_hand INT, counted_on DATE)
PARTITIONED BY (region STRING)
STORED AS ORC
TBLPROPERTIES ('transactional' = 'true');

MERGE INTO supply.stock AS t
USING (
  SELECT store_id, product_id, on_hand, counted_on, region, delisted FROM staging.store_counts WHERE counted_on = current_date
  UNION ALL
  SELECT store_id, product_id, on_hand, counted_on, region, delisted FROM staging.depot_counts WHERE counted_on = current_date
) AS s
ON t.store_id = s.store_id AND t.product_id = s.product_id
WHEN MATCHED AND s.delisted THEN DELETE
WHEN MATCHED THEN UPDATE SET on_hand = s.on_hand, counted_on = s.counted_on
WHEN NOT MATCHED THEN INSERT VALUES (s.store_id, s.product_id, s.on_hand, s.counted_on, s.region);

ANALYZE TABLE supply.stock COMPUTE STATISTICS;
)";

constexpr std::string_view tableStatistics =
    R"(table,rows,bytes,partitions,partition_columns,format,column,distinct_values
web.clicks,6400000000,580000000000,90,click_date,parquet,,
web.clicks,,,,,,visitor_id,31000000
web.sessions,88000000,2464000000,30,session_date,parquet,,
finance.payments,72000000,2016000000,90,paid_on,parquet,,
sales.products,48200,1349600,,,parquet,,
sales.stores,412,11536,,,parquet,,
)";

} // namespace

void writeSqlFiles(const AddFile& add) {
    Dice dice(6);
    std::string log = "query_id,db_user,db_name,resource_pool,start_time_utc,total_time_ms,query_status,sql\n";
    for (int day = firstDay; day < endDay; ++day) {
        for (const LoggedQuery& query : loggedQueries) {
            if ((day + 1) % query.everyDays != 0)
                continue;
            const std::int64_t startMs = timeOn(day, 8) + dice.between(0, 10 * hourMs);
            const std::string sql =
                query.sql.contains('$') ? fill(query.sql, {formatTime(startMs - dayMs)}) : std::string(query.sql);
            log += fill("$:$00000000,$,default,root.adhoc,$,$,$,\"$\"\n",
                        {dice.hex(16), dice.hex(8), query.user, formatTime(startMs, "yyyy-MM-dd HH:mm:ss.zzz"),
                         dice.around(query.typicalMs, 8), query.status, sql});
        }
    }
    add("sql/impala-query-log.csv", log);
    add("sql/merge-stock.sql", std::string(mergeScript));
    add("sql/table-statistics.csv", std::string(tableStatistics));
}

void writeJunk(const AddFile& add) {
    add("ticket.txt", "Everything in this bundle is made up.\n\nThe nightly ETL has been slow since last Tuesday and "
                      "dashboards time out.\n");
    add("logs/driver-stderr.log", fill("$ INFO SparkContext: Running Spark version 3.5.1\n",
                                       {formatTime(timeOn(badTuesday, 5, 30), "yy/MM/dd HH:mm:ss")}));
    add("logs/gc.log",
        "[0.012s][info][gc] Using G1\n[2.481s][info][gc] GC(0) Pause Young (Normal) 204M->18M(4096M) 11.207ms\n");
}

} // namespace plumbline::demo
