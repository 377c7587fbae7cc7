#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

/// The ids of some checks, such as those that one run fails. It is stored as text, with a comma after each id:
/// "task-retries,disk-spillage,". Few distinct sets occur, so lists work out each one only once.
class CheckSet {
public:
    CheckSet() = default;
    explicit CheckSet(std::string_view stored) : m_text(stored) {}

    void insert(std::string_view id);
    [[nodiscard]] bool contains(std::string_view id) const;
    [[nodiscard]] bool empty() const { return m_text.empty(); }
    [[nodiscard]] std::size_t size() const;
    /// In the order of insertion. They point into this set.
    [[nodiscard]] std::vector<std::string_view> ids() const;
    [[nodiscard]] const std::string& text() const { return m_text; }

private:
    std::string m_text;
};

/// The checks that a job, query or table fails, and those that warn of it.
struct FlaggedChecks {
    CheckSet fails;
    CheckSet warns;
};

} // namespace plumbline
