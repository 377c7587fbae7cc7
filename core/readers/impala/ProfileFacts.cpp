#include "core/readers/impala/ProfileFacts.h"

#include "core/base/Codec.h"

#include <algorithm>

namespace plumbline::impala {

const OperatorFacts* ProfileFacts::find(std::int64_t id) const {
    const auto found = std::ranges::lower_bound(operators, id, {}, &OperatorFacts::id);
    return found != operators.end() && found->id == id ? &*found : nullptr;
}

std::string encodeFacts(const ProfileFacts& facts) {
    return encode(facts);
}

ProfileFacts decodeFacts(std::string_view bytes) {
    return decode<ProfileFacts>(bytes);
}

} // namespace plumbline::impala
