#pragma once

#include <tuple>

/// Lists the members that `encode` and `decode` (Codec.h) store. A member's position is its tag in
/// saved case files, so add new ones at the end and never remove or reorder one.
#define PLUMBLINE_FIELDS(...)                                                                                          \
    auto fields() {                                                                                                    \
        return std::tie(__VA_ARGS__);                                                                                  \
    }                                                                                                                  \
    auto fields() const {                                                                                              \
        return std::tie(__VA_ARGS__);                                                                                  \
    }
