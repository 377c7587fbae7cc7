#pragma once

// Include this in sources only: simdjson is slow to compile.

#include "core/model/Basics.h"

#include <simdjson.h>

#include <cstring>

// One forward pass over an event with simdjson's On-Demand parser. What is not asked for is stepped over.
// A value of another type than expected reads as absent; broken JSON throws BadLine.

namespace plumbline::spark {

struct BadLine {};

using JsonValue = simdjson::ondemand::value;
using JsonObject = simdjson::ondemand::object;

/// Whether a value had the expected type.
inline bool fits(simdjson::error_code error) {
    if (error != simdjson::SUCCESS && error != simdjson::INCORRECT_TYPE)
        throw BadLine{};
    return error == simdjson::SUCCESS;
}

inline void require(simdjson::error_code error) {
    if (error != simdjson::SUCCESS)
        throw BadLine{};
}

/// Calls `visit(key, value)`. Keys are compared as written, as none that matters has an escape.
template <class Visit> void eachField(JsonObject& object, Visit visit) {
    for (auto member : object) {
        require(member.error());
        simdjson::ondemand::field& field = member.value_unsafe();
        const char* const key = field.key().raw();
        // The parser has checked that the quote is closed.
        visit(std::string_view(key, static_cast<std::size_t>(std::strchr(key, '"') - key)), field.value());
    }
}

template <class Visit> void eachField(JsonValue& value, Visit visit) {
    JsonObject object;
    if (fits(value.get(object)))
        eachField(object, visit);
}

template <class Visit> void eachItem(JsonValue& value, Visit visit) {
    simdjson::ondemand::array items;
    if (!fits(value.get(items)))
        return;
    for (auto item : items) {
        require(item.error());
        visit(item.value_unsafe());
    }
}

/// Valid until the next line is parsed.
std::optional<std::string_view> optionalText(JsonValue& value);
std::string_view textOf(JsonValue& value);
/// A number, or a string that holds one. It is kept small enough that two can be added or subtracted.
Figure figureOf(JsonValue& value);
/// Spark writes 0 or -1 for a time that has not come.
Figure timeOf(JsonValue& value);
/// A finite number. Spark writes a rate that it could not compute as "NaN".
std::optional<double> realOf(JsonValue& value);
bool isTrue(JsonValue& value);
std::vector<std::int64_t> figuresOf(JsonValue& value);

/// One line, open for reading. A thread has one at a time.
class EventLine {
public:
    /// `line` lies in a padded chunk.
    explicit EventLine(std::string_view line);
    /// The concatenation of `pieces`, which may lie anywhere.
    explicit EventLine(std::initializer_list<std::string_view> pieces);
    EventLine(const EventLine&) = delete;
    EventLine& operator=(const EventLine&) = delete;
    ~EventLine();

    /// Visits the event's fields, and checks that nothing follows them.
    template <class Visit> void read(Visit visit) {
        JsonObject root;
        require(m_document.get(root));
        eachField(root, visit);
        if (m_document.current_location().error() != simdjson::OUT_OF_BOUNDS)
            throw BadLine{};
    }

private:
    void open(std::string_view padded);
    void openCopy(std::initializer_list<std::string_view> pieces);

    simdjson::ondemand::document m_document;
};

} // namespace plumbline::spark
