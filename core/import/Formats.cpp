#include "core/import/Formats.h"

#include "core/readers/delta/DeltaFormat.h"
#include "core/readers/delta/DeltaTable.h"
#include "core/readers/delta/Separation.h"
#include "core/readers/delta/Upgrade.h"
#include "core/readers/hadoop/RunFragments.h"
#include "core/readers/hive/HiveFormat.h"
#include "core/readers/iceberg/IcebergFormat.h"
#include "core/readers/impala/ImpalaFormat.h"
#include "core/readers/mapreduce/MapReduceFormat.h"
#include "core/readers/spark/Application.h"
#include "core/readers/spark/Separation.h"
#include "core/readers/spark/SparkFormat.h"
#include "core/readers/spark/Upgrade.h"
#include "core/readers/sql/LogQueries.h"
#include "core/readers/sql/SqlFormat.h"

namespace plumbline {

std::span<const InputFormat> inputFormats() {
    // The tables go first as their names are certain, and SQL last as other formats quote it.
    static const std::vector<InputFormat> formats{
        {.readers = deltaReaders(),
         .assemblers = {{Family::DeltaTable, delta::assembleTable, delta::separateTables, delta::openTableLog}},
         .holdFiles = holdDeltaCheckpoints,
         .upgrade = delta::upgradeFragment},
        {.readers = icebergReaders(),
         .assemblers = {{Family::IcebergTable, iceberg::assembleTable, iceberg::separateTables, iceberg::openTableLog}},
         .holdFiles = holdIcebergMetadata},
        {.readers = sparkReaders(),
         .assemblers = {{Family::SparkApplication, spark::assembleApplication, spark::separateApplications}},
         .upgrade = spark::upgradeFragment},
        {.readers = mapReduceReaders(),
         .assemblers = {{Family::MapReduceJob, assembleMapReduceJob, hadoop::separateSubmissions}},
         .upgrade = hadoop::upgradeFragment},
        {.readers = hiveReaders(),
         .assemblers = {{Family::TezSession, assembleTezSession},
                        {Family::TezDag, assembleTezDag, hadoop::separateSubmissions}},
         .upgrade = hadoop::upgradeFragment},
        {.readers = impalaReaders(), .upgrade = upgradeImpalaFragment},
        {.readers = sqlReaders(), .upgrade = sqlfiles::upgradeLogFragment},
    };
    return formats;
}

const Assembler* assemblerOf(Family family) {
    for (const InputFormat& format : inputFormats())
        for (const Assembler& assembler : format.assemblers)
            if (assembler.family == family)
                return &assembler;
    return nullptr;
}

bool isPastedProfile(std::string_view text) {
    return looksLikeProfile(text);
}

} // namespace plumbline
