#pragma once

#include "core/base/Fields.h"

#include <string>
#include <string_view>

namespace plumbline {

class CounterTree;

/// A CounterTree as the case keeps it. It is compressed by itself, so that loading a query's plan does not inflate it.
struct PackedCounterTree {
    std::string bytes;
    PLUMBLINE_FIELDS(bytes)

    /// `keepable` makes the name of a counter or an event fit to keep. It sees each distinct name once.
    static PackedCounterTree of(const CounterTree& tree, std::string (*keepable)(std::string_view name));
    [[nodiscard]] bool empty() const { return bytes.empty(); }
    /// Throws if the bytes are damaged.
    [[nodiscard]] CounterTree unpack() const;
};

} // namespace plumbline
