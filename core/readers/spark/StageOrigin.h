#pragma once

#include "core/readers/spark/Digest.h"

namespace plumbline::spark {

struct RddInfo {
    std::int64_t id = 0;
    std::string_view name;
    std::string_view scope;
    std::string_view callSite;
    std::int64_t partitions = 0;
    bool marked = false; ///< for caching
    bool usesDisk = false;
};

/// What a StageSubmitted event says of where its stage comes from. The texts last until the next line is parsed.
struct StageOrigin {
    std::string_view name;
    std::string_view stack;
    std::string_view description; ///< of its Spark job
    std::string_view tags;        ///< likewise
    std::vector<RddInfo> rdds;
    std::vector<std::int64_t> parentRdds;
};

/// Works out the stage's name, signature, call site, purpose and inputs. It sorts the RDDs by id.
void describeStage(StageStart& stage, StageOrigin& origin);
/// Adds an event for each RDD of a described stage that the user's code marked for caching.
void listCachedRdds(const StageStart& stage, const StageOrigin& origin, std::vector<CacheEvent>& events);

} // namespace plumbline::spark
