#include "core/readers/delta/Statistics.h"

#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>

namespace plumbline::delta {

void StatisticList::append(std::uint32_t gap, std::string_view value) {
    protozero::add_varint_to_buffer(&bytes, gap);
    protozero::add_varint_to_buffer(&bytes, value.size());
    bytes += value;
}

void StatisticList::forEach(const std::function<void(std::size_t, std::string_view)>& visit) const {
    const char* at = bytes.data();
    const char* const end = at + bytes.size();
    for (std::size_t action = 0; at != end;) {
        action += protozero::decode_varint(&at, end);
        const std::uint64_t size = protozero::decode_varint(&at, end);
        if (size > static_cast<std::uint64_t>(end - at))
            throw protozero::end_of_buffer_exception();
        visit(action, {at, size});
        at += size;
    }
}

} // namespace plumbline::delta
