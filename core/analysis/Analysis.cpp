#include "core/analysis/Analysis.h"

#include "core/analysis/jobs/JobAnalysis.h"
#include "core/analysis/profiles/ProfileAnalysis.h"
#include "core/analysis/series/SeriesAnalysis.h"
#include "core/analysis/statements/StatementAnalysis.h"
#include "core/analysis/tables/TableAnalysis.h"
#include "core/base/Strings.h"
#include "core/store/columns/RunBlock.h"

#include <QByteArray>

namespace plumbline {
namespace {

void renewBlocks(AnalysisContext& context) {
    for (const Subject subject : {Subject::Job, Subject::Query}) {
        for (const auto& [block, stale] : listBlocks(context.database, subject)) {
            if (stale == Stale::None)
                continue;
            renewBlock(context.database, subject, block, stale);
            context.endBatch();
        }
    }
}

} // namespace

void analysePending(AnalysisContext& context) {
    // A step may make work only for later steps.
    for (const auto step :
         {analyseJobs, analyseStatements, analyseProfiles, analyseTables, analyseSeries, renewBlocks}) {
        step(context);
        context.endBatch();
    }
}

std::string analyserVersion() {
    // Raise this with any change to an assembler, a rule or a step. The catalogue's own changes are seen below.
    constexpr int revision = 4;
    std::string defaults;
    for (const Subject subject : valuesOf<Subject>()) {
        for (const CheckInfo& check : catalogue(subject)) {
            defaults += check.id;
            for (const Limit& limit : check.limits)
                defaults += QByteArray::number(limit.byDefault).toStdString();
        }
    }
    return PLUMBLINE_VERSION "/" + std::to_string(revision) + '/' + std::to_string(hashOf(defaults));
}

} // namespace plumbline
