#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace plumbline::test {

struct MadeCounter {
    std::string name;
    std::vector<std::int64_t> values; ///< one, or one for each instance of an aggregated node
    /// Impala's number of the unit that the name suggests.
    [[nodiscard]] int unit() const;
    [[nodiscard]] std::int64_t mean() const;
};

struct MadeEvent {
    std::string label;
    std::int64_t nanos = 0;
};

struct MadeNode {
    std::string name;
    std::vector<std::pair<std::string, std::string>> infos;
    std::vector<MadeCounter> counters;
    std::vector<MadeNode> children;
    std::vector<std::pair<std::string, std::vector<MadeEvent>>> timelines;
    std::int64_t ownNanos = 0;
    std::vector<std::string> instances; ///< that an aggregated node stands for

    [[nodiscard]] bool isOperator() const { return name.contains("_NODE"); }
    [[nodiscard]] const MadeCounter* counter(std::string_view counterName) const;
};

enum class ProfileForm : std::uint8_t { Thrift, Log, Text, ManagerText, Json };

/// The profile of a healthy query that took 10 seconds on three hosts, to be changed and printed in any form:
///
///     08:EXCHANGE < 07:SORT < 06:AGGREGATE < 05:EXCHANGE < 03:AGGREGATE < 02:HASH JOIN < 00:SCAN shop.orders
///                                                                                      < 04:EXCHANGE < 01:SCAN
///                                                                                      shop.customers
///
/// `node` is any part of a node's name, and `instance` picks one of the nodes that have it. Times are in milliseconds.
class MadeProfile {
public:
    static constexpr std::int64_t startMs = 1'767'261'600'000; ///< 11:00 on the coordinator's clock, in Berlin

    explicit MadeProfile(std::string id = "1a2b3c4d5e6f7081:9a8b7c6d00000000");

    MadeProfile& set(std::string_view node, const std::string& counter, std::int64_t value,
                     std::optional<int> instance = {});
    MadeProfile& ownTime(std::string_view node, std::int64_t ms, std::optional<int> instance = {});
    MadeProfile& info(std::string_view node, const std::string& key, const std::string& value);
    /// Moves or adds an event of the query's timeline.
    MadeProfile& event(const std::string& label, std::int64_t ms);
    /// Removes a counter, an info string or an event.
    MadeProfile& drop(std::string_view node, std::string_view name);
    MadeProfile& rename(std::string_view node, std::string_view from, std::string_view to);
    MadeProfile& inPlan(std::string_view from, std::string_view to);
    /// Makes it an INSERT whose coordinator writes 100 MB to one file of shop.totals in a second.
    MadeProfile& insert();
    /// Makes it a version 2 profile.
    MadeProfile& aggregate();

    [[nodiscard]] std::string printed(ProfileForm form) const;

private:
    std::vector<MadeNode*> find(std::string_view node, std::optional<int> instance = {});
    /// With total times, and with each fragment's average or aggregate.
    [[nodiscard]] MadeNode finished() const;

    std::string m_id;
    MadeNode m_root;
    bool m_aggregated = false;
};

} // namespace plumbline::test
