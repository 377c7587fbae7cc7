#pragma once

#include "core/model/Message.h"

#include <deque>
#include <expected>

namespace plumbline::impala {

/// Limits of one profile, in any form. Items are its nodes, counters, strings, events and values.
inline constexpr std::int64_t maxProfileBytes = 256 * megabyte;
inline constexpr std::size_t maxProfileItems = 10'000'000;
inline constexpr std::size_t maxProfileNodes = 1'000'000;
inline constexpr std::size_t maxProfileDepth = 500;

/// Impala's units, with every time in nanoseconds. `Thousandths` is a real number.
enum class CounterUnit : std::uint8_t { Count, PerSecond, Bytes, BytesPerSecond, Nanos, Thousandths };

/// What stands behind a counter that is a mean: several instances, or the samples of one.
struct Spread {
    bool ofSamples = false;
    std::int64_t count = 0;
    Figure sum;
    Figure min;
    Figure max;
    std::vector<Figure> byInstance; ///< empty if the form leaves them out
};

struct ProfileCounter {
    std::string_view name;
    std::int64_t value = 0;
    CounterUnit unit = CounterUnit::Count;
    std::int32_t spread = -1; ///< an index of its node's `spreads`
};

struct InfoString {
    std::string_view key;
    std::string_view value;
    std::int64_t instances = 1; ///< how many of an aggregated node's instances have this value
};

struct TimelineEvent {
    std::string_view label;
    std::int64_t nanos = 0;
};

struct Timeline {
    std::string_view name; ///< JSON has none
    std::vector<TimelineEvent> events;
};

struct ProfileNode {
    std::string_view name;
    std::vector<std::size_t> children; ///< indexes of the profile's nodes
    std::vector<InfoString> infos;
    std::vector<Timeline> timelines;
    std::vector<ProfileCounter> counters;
    std::vector<Spread> spreads;
    std::vector<std::string_view> instanceNames; ///< on the fragments of an aggregated profile

    [[nodiscard]] const ProfileCounter* counter(std::string_view counterName) const;
    [[nodiscard]] const Spread* spreadOf(const ProfileCounter& counter) const;
    [[nodiscard]] std::optional<std::string_view> info(std::string_view key) const;
    /// The same, or empty.
    [[nodiscard]] std::string_view text(std::string_view key) const { return info(key).value_or(""); }
    void addCounter(ProfileCounter counter, Spread spread);
};

/// Thrown by the parsers, and turned into a result before it leaves them.
struct BadProfile {
    Message why;
};

/// One query's runtime profile, whatever form it came in. Its views point into text that it keeps.
class Profile {
public:
    Profile() = default;
    Profile(Profile&&) noexcept = default;
    Profile& operator=(Profile&&) noexcept = default;
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;
    ~Profile() = default;

    /// Parents come before their children. The first is the root, "Query (id=…)".
    std::vector<ProfileNode> nodes;
    /// Its text ends early.
    bool cutOff = false;

    /// Adds a node and returns its index. These two throw BadProfile past a limit.
    std::size_t addNode(std::string_view name, std::optional<std::size_t> parent);
    void countItems(std::size_t count);
    std::string_view keep(std::string text) { return m_texts.emplace_back(std::move(text)); }

    /// The first child whose name starts so, or an empty node.
    [[nodiscard]] const ProfileNode& child(const ProfileNode& parent, std::string_view nameStart) const;
    [[nodiscard]] const ProfileNode& section(std::string_view nameStart) const { return child(nodes.at(0), nameStart); }
    [[nodiscard]] const ProfileNode& summary() const { return section("Summary"); }
    /// As written; empty if the root is no query.
    [[nodiscard]] std::string_view queryId() const;

private:
    std::deque<std::string> m_texts;
    std::vector<std::uint16_t> m_depths;
    std::size_t m_items = 0;
};

using ProfileResult = std::expected<Profile, Message>;

Message tooLargeMessage();

/// N of a plan node's name, "HASH_JOIN_NODE (id=N)".
Figure planNodeId(std::string_view nodeName);
/// The "<hex>:<hex>" that `text` starts with, or empty.
std::string_view leadingQueryId(std::string_view text);

} // namespace plumbline::impala
