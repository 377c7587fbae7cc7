#include "core/readers/spark/EventJson.h"

#include "core/base/Strings.h"

namespace plumbline::spark {
namespace {

struct LineBuffers {
    simdjson::ondemand::parser parser;
    std::string copy;
};

LineBuffers& lineBuffers() {
    thread_local LineBuffers buffers;
    return buffers;
}

} // namespace

Figure timeOf(JsonValue& value) {
    const Figure time = figureOf(value);
    return time > 0 ? time : std::nullopt;
}

EventLine::EventLine(std::string_view line) {
    // The parser looks at the byte after an unbalanced line, which must not pass for JSON.
    if (isSpace(*(line.data() + line.size())))
        open(line);
    else
        openCopy({line});
}

EventLine::EventLine(std::initializer_list<std::string_view> pieces) {
    openCopy(pieces);
}

EventLine::~EventLine() {
    constexpr std::size_t keptBytes = 4 * megabyte;
    LineBuffers& buffers = lineBuffers();
    if (buffers.parser.capacity() > keptBytes) {
        buffers.parser = simdjson::ondemand::parser();
        std::string().swap(buffers.copy);
    }
}

void EventLine::open(std::string_view padded) {
    require(lineBuffers().parser.iterate(padded, padded.size() + simdjson::SIMDJSON_PADDING).get(m_document));
}

void EventLine::openCopy(std::initializer_list<std::string_view> pieces) {
    std::string& copy = lineBuffers().copy;
    copy.clear();
    for (const std::string_view piece : pieces)
        copy += piece;
    const std::size_t size = copy.size();
    copy.append(simdjson::SIMDJSON_PADDING, ' ');
    open({copy.data(), size});
}

} // namespace plumbline::spark
