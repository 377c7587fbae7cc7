#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace plumbline::sqlfiles {

/// Cuts a stream of JSON into its records without parsing them, so that a log of any size needs the memory of one.
/// Records are the objects at the top, in an array at the top, or in the `queries` or `history` array of an object.
class JsonRecords {
public:
    /// A damaged record is passed on as it is, and fails to parse.
    using Take = std::function<void(std::string_view json, std::int64_t line)>;
    explicit JsonRecords(Take take) : m_take(std::move(take)) {}

    void feed(std::string_view bytes);
    /// Passes on what is left if the stream ends inside a record or a list.
    void finish();

    [[nodiscard]] std::size_t heldBytes() const { return m_record.size(); }
    [[nodiscard]] std::int64_t recordLine() const { return m_recordLine; }

private:
    enum class Place : std::uint8_t { Top, TopList, NamedList, AfterNamedList };

    void inString(char c);
    void inRecord(char c);
    void betweenRecords(char c);
    void begin();
    void end();

    Take m_take;
    Place m_place = Place::Top;
    std::string m_record;
    std::size_t m_stringStart = 0; ///< of the last string in `m_record`
    std::int64_t m_depth = 0;
    std::int64_t m_line = 1;
    std::int64_t m_recordLine = 1;
    bool m_inString = false;
    bool m_escaped = false;
    bool m_skippingLine = false;
};

} // namespace plumbline::sqlfiles
