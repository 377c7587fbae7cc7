#include "core/readers/common/RunIds.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

namespace plumbline {

std::string maskRunIds(std::string_view name) {
    static const QRegularExpression runId(
        "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
        // A date, then perhaps a time with fractions and a zone. After "T" an hour alone is a time.
        "|(?<![0-9])(?:19|20)[0-9]{2}([-_.]?)(?:0[1-9]|1[0-2])\\1(?:0[1-9]|[12][0-9]|3[01])"
        "(?:[-_.T ]?[0-2][0-9](?:[-_.:]?[0-5][0-9]){1,2}(?:[.,][0-9]{1,9})?(?:Z|[-+][01][0-9]:?[0-5][0-9])?"
        "|[-_.T ][0-2][0-9])?(?![0-9])(?![a-f]*[0-9])"
        // In "feed2026-03-01" the digits belong to the date.
        "|(?<![0-9a-f])(?![a-f]+(?:19|20)[0-9]{2}[-_.][01][0-9][-_.][0-3][0-9])(?=[a-f]*[0-9])[0-9a-f]{8,}",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size())).replace(runId, "*").toStdString();
}

} // namespace plumbline
