#pragma once

#include "core/model/CounterTree.h"
#include "core/model/Plan.h"

#include <expected>

namespace plumbline::impala {

/// Limits of one profile, in any form. Items are its nodes, counters, strings, events and values.
inline constexpr std::int64_t maxProfileBytes = 256 * megabyte;
inline constexpr std::size_t maxProfileItems = 10'000'000;
inline constexpr std::size_t maxProfileNodes = 1'000'000;

/// Thrown by the parsers, and turned into a result before it leaves them.
struct BadProfile {
    Message why;
};

/// One query's runtime profile, whatever form it came in. Its root is "Query (id=…)".
class Profile : public CounterTree {
public:
    Profile() = default;
    /// No node can be added to this one.
    explicit Profile(CounterTree tree) : CounterTree(std::move(tree)) {}

    /// The other sources are read into a profile that has only a Summary.
    RunSource source = RunSource::Profile;

    /// Adds a node and returns its index. These two throw BadProfile past a limit.
    std::size_t addNode(std::string_view name, std::optional<std::size_t> parent);
    void countItems(std::size_t count);

    /// The first child whose name starts so, or an empty node.
    [[nodiscard]] const ProfileNode& child(const ProfileNode& parent, std::string_view nameStart) const;
    [[nodiscard]] const ProfileNode& section(std::string_view nameStart) const { return child(nodes.at(0), nameStart); }
    [[nodiscard]] const ProfileNode& summary() const { return section("Summary"); }
    /// As written; empty if the root is no query.
    [[nodiscard]] std::string_view queryId() const;

private:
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
