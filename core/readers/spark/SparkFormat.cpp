#include "core/readers/spark/SparkFormat.h"

#include "core/readers/spark/LogReader.h"
#include "core/readers/spark/NearMisses.h"

namespace plumbline {

std::vector<Reader> sparkReaders() {
    return {{.format = "spark-event-log", .recognizes = spark::isEventLog, .read = spark::readEventLog},
            {.format = "spark-other", .recognizes = spark::isNearMiss, .read = spark::explainNearMiss}};
}

} // namespace plumbline
