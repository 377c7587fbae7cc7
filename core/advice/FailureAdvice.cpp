#include "core/advice/FailureAdvice.h"

#include "core/base/Strings.h"
#include "core/model/ErrorText.h"

#include <algorithm>

namespace plumbline::advice {
namespace {

struct KnownError {
    std::vector<std::string_view> signs; ///< in lower case; any one of them will do
    Text advice;
};

std::vector<KnownError> errorsInStatements() {
    return {
        {{"divide_by_zero", "division by zero", "/ by zero", "zerodivisionerror"},
         Text::tr("A divisor is 0 in some rows. Guard it, in SQL with NULLIF(divisor, 0), or leave those rows out.")},
        {{"cast_invalid_input", "numberformatexception", "cannot_parse_timestamp", "datetimeparseexception"},
         Text::tr("Some values do not have the type that they are converted to. Clean them, or use try_cast() or "
                  "try_to_timestamp(), which give NULL for them.")},
        {{"arithmetic_overflow", "cast_overflow", "numeric_value_out_of_range"},
         Text::tr("A value is too large for its type. Cast to BIGINT or a wider DECIMAL before the calculation.")},
        {{"table_or_view_not_found", "table or view not found", "could not resolve table", "table not found",
          "schema_not_found"},
         Text::tr("The table is not there under that name. Check the spelling and the current database, and that the "
                  "job which makes it ran first.")},
        {{"unresolved_column", "could not resolve column", "invalid column reference", "cannot resolve '"},
         Text::tr("The column is not there under that name. Correct the statement, or restore the column if the "
                  "table's schema changed.")},
        {{"parse_syntax_error", "parseexception", "syntax error in line"},
         Text::tr("Correct the statement at the place that the error names.")},
        {{"multiple source rows matched", "multiple_source_row_matching", "merge_cardinality_violation",
          "cardinality violation"},
         Text::tr("Several source rows match one target row. Make the MERGE's source unique on the ON keys, keeping "
                  "the latest row of each.")},
        {{"concurrentappendexception", "concurrentdeleteread", "concurrentdeletedelete", "commitfailedexception"},
         Text::tr("Another job changed the same part of the table meanwhile. Name the partition in each job's "
                  "condition, or run them one after the other.")},
    };
}

std::vector<KnownError> errorsInStorage() {
    return {
        {{"no space left on device", "could not find any valid local directory", "scratch space limit"},
         Text::tr("A worker's local disk filled up with shuffle and spill files. Shuffle less by filtering earlier, "
                  "or give the workers more disk.")},
        {{"quotaexceeded"}, Text::tr("The folder's quota is used up. Remove old data, or have the quota raised.")},
        {{"path_already_exists", "filealreadyexists", "already exists"},
         Text::tr("The output is there already, perhaps from an earlier attempt. Write to a new place, or remove it "
                  "once you are sure that it is not needed.")},
        {{"path_not_found", "path does not exist", "invalidinputexception"},
         Text::tr("The input is not there. Check the path, and that the job which writes it had finished.")},
        {{"filenotfoundexception", "file_not_exist"},
         Text::tr("A file was removed after the job had listed it: another job, a compaction or a VACUUM rewrote the "
                  "table meanwhile. Run them one after the other, and refresh the table before reading it.")},
        {{"accesscontrolexception", "accessdenied", "access denied", "permission denied", "403 forbidden",
          "insufficient_permissions"},
         Text::tr("Grant the job's user access to the path or table that the error names.")},
        {{"slowdown", "reduce your request rate", "ingress is over the account limit"},
         Text::tr("The object store throttled the job. Write fewer, larger files, or run fewer tasks at once.")},
        {{"is not a parquet file", "cannot_read_file_footer", "could not read footer", "malformed orc file",
          "malformed_record", "unexpected end of input stream"},
         Text::tr("An input file is damaged, half written or of another format. Move the file that the error names "
                  "out of the table's folder, and have it written again.")},
        {{"parquet column cannot be converted", "parquet_column_data_type_mismatch", "schemacolumnconvertnotsupported",
          "schema mismatch", "failed_to_merge_fields", "incompatible parquet schema"},
         Text::tr("Files and table disagree on a column's type. Cast the column where it is written, and rewrite the "
                  "files that have the other type.")},
        {{"offsetoutofrange", "some data may have been lost", "data may have been missed"},
         Text::tr("Kafka dropped or reset records that the stream had not read. Lengthen the topic's retention. "
                  "failOnDataLoss=false gets past this, but accepts the loss.")},
    };
}

std::vector<KnownError> errorsInTheCluster() {
    return {
        {{"spark.driver.maxresultsize"},
         Text::tr("Too much data was sent to the driver, by a collect or a broadcast. Aggregate or write on the "
                  "cluster, and broadcast only small tables.")},
        {{"could not execute broadcast in", "spark.sql.broadcasttimeout"},
         Text::tr("The side to broadcast took too long to compute. Drop the broadcast hint, or cache that side "
                  "first.")},
        {{"fetchfailed", "missing an output location for shuffle", "too many fetch failures"},
         Text::tr("Shuffle files were lost with an executor or a node. This only follows from that loss, so fix "
                  "why it went: most often memory, or a reclaimed spot instance.")},
        {{"python worker exited unexpectedly"},
         Text::tr("A Python worker crashed, most often for want of memory. Give the function smaller groups or "
                  "batches, or the executors more memory beside their heap.")},
        {{"modulenotfounderror", "no module named"},
         Text::tr("The module is missing on the workers. Ship it with --py-files, or install it on every node.")},
        {{"classnotfoundexception", "noclassdeffounderror", "data_source_not_found"},
         Text::tr("A library is missing from the class path. Add it with --jars or --packages.")},
        {{"nosuchmethoderror", "abstractmethoderror", "invalidclassexception", "unsupportedclassversionerror"},
         Text::tr("A library was built for another version of Spark, Scala or Java than the cluster has. Use the "
                  "build that matches.")},
        {{"task not serializable", "notserializableexception", "picklingerror"},
         Text::tr("A function refers to an object that cannot be sent to the workers, such as a connection. Create "
                  "it inside the function, once for each partition.")},
        {{"kryo serialization failed: buffer overflow"},
         Text::tr("One object is larger than Kryo's buffer. Raise spark.kryoserializer.buffer.max, which must stay "
                  "under 2048m.")},
        {{"stackoverflowerror"},
         Text::tr("The plan or the recursion is too deep, often from adding to a DataFrame in a loop. Build it in one "
                  "step, or checkpoint it every few rounds.")},
        {{"gssexception", "token is expired", "expiredtoken", "can't be found in cache"},
         Text::tr("The job's credentials ran out. Give it a keytab, or credentials that renew themselves.")},
        {{"connection refused", "unknownhostexception", "connect timed out", "connection timed out",
          "communications link failure"},
         Text::tr("The workers could not reach the host that the error names. Check that it was up then, and that "
                  "the network lets them through.")},
        {{"unreachable impalad", "service unavailable", "serviceunavailable", "service is unavailable"},
         Text::tr("A service that the run needs was down or out of reach. Look in its own log for that time, and run "
                  "again once it is back.")},
        {{"failed to get minimum memory reservation"},
         Text::tr("Other queries held that daemon's memory, so this one could not start. Run fewer at once: give the "
                  "pool a memory limit in admission control, so that queries queue instead.")},
    };
}

std::vector<KnownError> errorsInHadoop() {
    return {
        {{"columnvector cannot be cast"},
         Text::tr("Hive's vectorised code met a column of another type than it expected. Check that the files' types "
                  "are the table's. If they are, run this query with hive.vectorized.execution.enabled=false.")},
        {{"mapjoinmemoryexhaustion"},
         Text::tr("The small side of a map join did not fit in memory. Compute the tables' statistics, or run this "
                  "query with hive.auto.convert.join=false.")},
        {{"too many dynamic partitions", "number of dynamic partitions created"},
         Text::tr("Check that the partition columns come last in the SELECT, and in order. If so many partitions are "
                  "meant, raise the limit that the error names.")},
        {{"pipemapred.waitoutputthreads"},
         Text::tr("The streaming job's own script failed. Its error is in the stderr log of the failed attempt.")},
    };
}

Text adviceOnKnownError(std::string_view text) {
    static const std::vector<KnownError> known = [] {
        std::vector<KnownError> all = errorsInStatements();
        for (const auto& more : {errorsInStorage(), errorsInTheCluster(), errorsInHadoop()})
            all.insert(all.end(), more.begin(), more.end());
        return all;
    }();
    const std::string lower = lowered(text);
    for (const KnownError& error : known)
        if (std::ranges::any_of(error.signs, [&lower](std::string_view sign) { return lower.contains(sign); }))
            return error.advice;
    return {};
}

Message whereTheErrorIs(Engine engine) {
    switch (engine) {
    case Engine::Spark: return Message::tr("Collect the driver's log, which has the error.");
    case Engine::Hive: return Message::tr("Look up the query's id in the log of HiveServer2, which has the error.");
    case Engine::Impala: return Message::tr("Collect the query's profile, which has the error.");
    case Engine::MapReduce:
    case Engine::Tez: return Message::tr("Collect the application master's log, which has the error.");
    default: return Message::tr("Look up the query in the engine's own log, which has the error.");
    }
}

} // namespace

Message adviceOnError(std::string_view error, std::optional<QueryStatus> status, Engine engine) {
    if (status == QueryStatus::AuthorizationException)
        return Message::tr("Grant the privilege that the error names, or run the statement as a user who has it.");
    if (status == QueryStatus::RejectedFromPool)
        return Message::tr("The pool had no room. Speed up or move the queries that held it, before you raise its "
                           "limits.");
    // Only the root cause counts: a stack trace names much that has nothing to do with it.
    const std::string headline = headlineOf(error);
    if (const Text advice = adviceOnKnownError(headline); !advice.english.empty())
        return {.pattern = advice};
    if (status == QueryStatus::AnalysisException)
        return Message::tr("Correct the statement, or restore the table or column that it names.");
    const MemoryFault fault = memoryFaultOf(headline);
    if (status == QueryStatus::ExceededMemoryLimit || fault == MemoryFault::Heap || fault == MemoryFault::Overhead)
        return Message::tr("It ran out of memory. Missing statistics, skew or a large broadcast are the usual "
                           "reasons; raise the memory only if it has none of them.");
    if (!lastPythonFrameOf(error).empty())
        return Message::tr("The job's own Python code raised this, so no setting or retry will help. Handle the "
                           "case in that function, or keep the rows that cause it from reaching it.");
    if (headline.contains("NullPointerException"))
        return Message::tr("A function met a null that it does not expect. Handle nulls in it, or filter them out "
                           "before it.");
    if (error.empty())
        return whereTheErrorIs(engine);
    return Message::tr("Fix what the error names. If it comes back on every run, the cause is in the code or the "
                       "data, and retries will not help.");
}

} // namespace plumbline::advice
