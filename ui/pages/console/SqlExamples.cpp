#include "ui/pages/console/SqlExamples.h"

#include <QCoreApplication>

namespace plumbline::ui {
namespace {

class SqlExamples {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::SqlExamples)
};

} // namespace

std::vector<SqlExample> sqlExamples() {
    return {
        {SqlExamples::tr("Which checks cost the most time?"),
         "SELECT check_id, count(*) AS runs, round(sum(impact_ms) / 60000.0, 1) AS minutes\n"
         "FROM flagged_checks\n"
         "GROUP BY check_id\n"
         "ORDER BY minutes DESC"},
        {SqlExamples::tr("Who queried each table between 9 and 10?"),
         "SELECT table_name, user, count(*) AS queries\n"
         "FROM table_uses JOIN query_runs USING (id)\n"
         "WHERE strftime('%H', local_time(start_ms)) = '09'\n"
         "GROUP BY table_name, user\n"
         "ORDER BY queries DESC"},
        {SqlExamples::tr("Which hosts fail most?"),
         "SELECT host, sum(failed_attempts) AS failed, sum(task_attempts) AS attempts,\n"
         "       round(100.0 * sum(failed_attempts) / sum(task_attempts), 2) AS percent\n"
         "FROM host_runs\n"
         "GROUP BY host\n"
         "ORDER BY failed DESC"},
        {SqlExamples::tr("Which stages spill most?"),
         "SELECT id, job.name AS job, stage.stage, stage.name, stage.spilled_bytes\n"
         "FROM stage_runs AS stage JOIN job_runs AS job USING (id)\n"
         "WHERE stage.spilled_bytes > 0\n"
         "ORDER BY stage.spilled_bytes DESC\n"
         "LIMIT 50"},
        {SqlExamples::tr("Which row estimates are furthest off?"),
         "SELECT id, operator, table_name, estimated_rows, rows_produced,\n"
         "       rows_produced / max(estimated_rows, 1) AS factor\n"
         "FROM query_operators\n"
         "WHERE estimated_rows >= 0\n"
         "ORDER BY factor DESC\n"
         "LIMIT 50"},
        {SqlExamples::tr("How many queries fail each day?"),
         "SELECT date(local_time(start_ms)) AS day, count(*) AS queries, count(error) AS errors\n"
         "FROM query_runs\n"
         "WHERE start_ms IS NOT NULL\n"
         "GROUP BY day\n"
         "ORDER BY day"},
    };
}

} // namespace plumbline::ui
