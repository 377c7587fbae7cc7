#include "tests/support/ReadProfile.h"

#include "core/readers/impala/JsonProfile.h"
#include "core/readers/impala/TextProfile.h"
#include "core/readers/impala/ThriftProfile.h"

namespace plumbline::test {

std::expected<impala::ProfileRecord, Message> readProfile(std::string_view printed, ProfileForm form) {
    std::expected<impala::ProfileRecord, Message> result = std::unexpected(Message());
    const auto keep = [&](impala::ProfileResult profile) {
        if (profile)
            result = impala::recordOf(std::move(*profile), QueryForm::TextProfile);
        else
            result = std::unexpected(profile.error());
    };
    if (form == ProfileForm::Json)
        impala::parseJsonProfiles(printed, keep);
    else
        keep(form == ProfileForm::Thrift ? impala::parseThriftProfile(printed) : impala::parseTextProfile(printed));
    return result;
}

} // namespace plumbline::test
