#include "core/readers/common/AvroDecoder.h"

namespace plumbline::avro {

void AvroDecoder::skipOther(const AvroType& type, int depth) {
    if (depth > maxAvroDepth) {
        fail();
        return;
    }
    switch (type.kind) {
    case Kind::String:
    case Kind::Bytes: string(); break;
    case Kind::Enum: oneOf(type.symbols); break;
    case Kind::Record:
        for (auto part = type.parts.begin(); part != type.parts.end() && good(); ++part)
            skip(begin(part->type), depth + 1);
        break;
    case Kind::Array:
    case Kind::Map:
        forEachItem([&] {
            if (type.kind == Kind::Map)
                string();
            skip(begin(type.parts.front().type), depth + 1);
        });
        break;
    default: take(type.bytes);
    }
}

} // namespace plumbline::avro
