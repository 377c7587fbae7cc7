#pragma once

#include "core/readers/impala/Values.h"

#include <map>

namespace plumbline::impala {

/// The instances of a fragment that one subtree of the profile stands for: one, or all of an aggregated fragment.
struct Placement {
    std::string_view fragment;           ///< "F03"
    std::vector<std::string_view> hosts; ///< one for each instance; empty if the form names none
    double instances = 1;
    bool averaged = false; ///< its plain values are means; used only where the instances are cut off
    bool coordinator = false;
};

/// A node of the profile, with the instances that it stands for. Times are in milliseconds.
struct Sample {
    const ProfileNode* node = nullptr;
    const Placement* placement = nullptr;

    [[nodiscard]] Amount sum(const ProfileCounter* counter) const;
    [[nodiscard]] Amount sum(std::string_view counter) const { return sum(node->counter(counter)); }
    [[nodiscard]] Amount largest(const ProfileCounter* counter) const;
    /// A value for each host of the placement, or none if the form does not tell them apart.
    [[nodiscard]] std::vector<double> byInstance(std::string_view counter) const;
};

/// All that ran for one plan node.
struct OperatorRun {
    std::string_view kind; ///< "HASH_JOIN"
    std::vector<Sample> samples;
    std::vector<Sample> feeders; ///< an exchange's senders, or a join's builders in a fragment of their own
    std::vector<std::int64_t> inputs;
};

/// What one instance of an operator did.
struct InstanceWork {
    std::string_view host;
    double rows = 0;
    double inputRows = 0;
    double ownMs = 0;
    Amount bytesRead;
    Amount peakBytes;
};

/// The execution profile by operator, with each instance counted once. It points into the profile.
class Execution {
public:
    explicit Execution(const Profile& profile);
    Execution(const Execution&) = delete;
    Execution& operator=(const Execution&) = delete;

    std::map<std::int64_t, OperatorRun> operators;
    std::vector<Sample> instances;
    std::vector<Sample> tableSinks;
    std::vector<Sample> codeGeneration;
    /// A fragment has fewer instances than its average counts.
    bool lacksInstances = false;

    /// The nodes under a plan node that are its inputs, the first one first.
    [[nodiscard]] std::vector<Sample> inputsOf(const Sample& sample) const;
    /// Without its inputs' time and its waits, summed over the sample's instances.
    [[nodiscard]] Amount ownMs(const Sample& sample) const;
    /// Empty if the form does not tell instances apart.
    [[nodiscard]] std::vector<InstanceWork> workOf(const OperatorRun& run) const;

private:
    void addFragment(const ProfileNode& fragment, const ProfileNode* averaged);
    void addInstance(const ProfileNode& root, Placement placement);
    void addPlanNode(const Sample& sample, std::int64_t id);
    void addHostCodeGeneration(const ProfileNode& hosts);

    const Profile& m_profile;
    std::deque<Placement> m_placements;
};

/// The timeline that starts when the query was submitted; empty if there is none.
const EventTimeline& queryTimeline(const Profile& profile);
/// When the first event whose label starts so happened.
Amount eventMs(const EventTimeline& timeline, std::string_view labelStart);
/// When every fragment had started.
Amount startedMs(const EventTimeline& timeline);

/// Whether a profile lacks parts that the rest of it says it has.
bool lacksParts(const Profile& profile);

} // namespace plumbline::impala
