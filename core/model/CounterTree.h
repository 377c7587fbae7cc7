#pragma once

#include "core/model/Message.h"

#include <deque>

// All that an engine recorded of one query, as a tree of nodes with texts, events and counters.

namespace plumbline {

inline constexpr double nanosPerMs = 1e6;
inline constexpr std::size_t maxCounterTreeDepth = 500;

/// Every time is in nanoseconds. `Thousandths` is a real number.
enum class CounterUnit : std::uint8_t { Count, PerSecond, Bytes, BytesPerSecond, Nanos, Thousandths };

/// What stands behind a counter that is a mean: several instances, or the samples of one.
struct CounterSpread {
    bool ofSamples = false;
    std::int64_t count = 0;
    Figure sum;
    Figure min;
    Figure max;
    std::vector<Figure> byInstance; ///< empty if the source leaves them out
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
    std::int64_t instances = 1;      ///< how many of an aggregated node's instances have this value
    NameKind kind = NameKind::Error; ///< what the value names
};

struct TimelineEvent {
    std::string_view label;
    std::int64_t nanos = 0;
};

struct EventTimeline {
    std::string_view name; ///< may be empty
    std::vector<TimelineEvent> events;
    bool ofQuery = false; ///< the one that starts when the query was submitted
};

/// A `Feeder` sends to an operator or builds for it, and `Means` holds the means of a fragment's instances.
enum class NodeRole : std::uint8_t { Other, Host, Instance, Means, Operator, Feeder };

struct ProfileNode {
    std::string_view name;
    std::vector<std::size_t> children; ///< indexes of the tree's nodes
    std::vector<InfoString> infos;
    std::vector<EventTimeline> timelines;
    std::vector<ProfileCounter> counters;
    std::vector<CounterSpread> spreads;
    std::vector<std::string_view> instanceNames; ///< on the fragments of an aggregated profile
    NodeRole role = NodeRole::Other;
    Figure operatorId;           ///< of an `Operator` or a `Feeder`
    std::string_view host;       ///< of a `Host` or an `Instance`
    std::string_view instanceId; ///< its last digits, which tell it from the others

    [[nodiscard]] const ProfileCounter* counter(std::string_view counterName) const;
    [[nodiscard]] const ProfileCounter* totalTime() const { return counter("TotalTime"); }
    [[nodiscard]] const CounterSpread* spreadOf(const ProfileCounter& counter) const;
    [[nodiscard]] std::optional<std::string_view> info(std::string_view key) const;
    /// The same, or empty.
    [[nodiscard]] std::string_view text(std::string_view key) const { return info(key).value_or(""); }
    void addCounter(ProfileCounter counter, CounterSpread spread);
};

/// Its views point into text that it keeps.
class CounterTree {
public:
    CounterTree() = default;
    CounterTree(CounterTree&&) noexcept = default;
    CounterTree& operator=(CounterTree&&) noexcept = default;
    CounterTree(const CounterTree&) = delete;
    CounterTree& operator=(const CounterTree&) = delete;
    ~CounterTree() = default;

    /// Each node comes before its children, and they before its next sibling. The first is the root.
    std::vector<ProfileNode> nodes;
    /// Its source ends early.
    bool cutOff = false;

    /// Returns the new node's index.
    std::size_t appendNode(std::string_view name, std::optional<std::size_t> parent);
    std::string_view keep(std::string text) { return m_texts.emplace_back(std::move(text)); }

private:
    std::deque<std::string> m_texts;
};

} // namespace plumbline
