#pragma once

#include "core/model/Source.h"

namespace plumbline {

/// A fragment of a case that is being migrated. An upgrade may change its key, part and bytes.
struct OldFragment {
    const int caseFormat = 0;
    const Family family = Family::Query;
    const std::string_view format;   ///< of its file, as `Reader::format` names it
    const std::string_view location; ///< of its file
    std::string key;                 ///< a pin follows the fragment to a new key
    std::string part;
    std::string bytes;
};

} // namespace plumbline
