#include "core/import/CaseUpgrade.h"

#include "core/import/Formats.h"
#include "core/readers/common/Remasking.h"
#include "core/store/Files.h"
#include "core/store/Fragments.h"

#include <algorithm>

namespace plumbline {
namespace {

void upgradeFragment(OldFragment& fragment) {
    for (const InputFormat& format : inputFormats())
        if (format.upgrade &&
            std::ranges::find(format.readers, fragment.format, &Reader::format) != format.readers.end())
            format.upgrade(fragment);
    remaskSharedFragment(fragment);
}

} // namespace

void upgradeRecords(Database& database, int fromFormat) {
    rewriteFragments(database, fromFormat, upgradeFragment);
    rewriteFileMessages(database, remaskMessage);
}

} // namespace plumbline
