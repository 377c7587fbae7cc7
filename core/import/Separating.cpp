#include "core/import/Separating.h"

#include "core/import/Formats.h"
#include "core/readers/common/QueryNamesakes.h"
#include "core/store/Fragments.h"
#include "core/store/Namesakes.h"

#include <SQLiteCpp/Exception.h>

#include <algorithm>
#include <iterator>
#include <tuple>

namespace plumbline {
namespace {

Separator separatorOf(Family family, Work work) {
    if (family == Family::Query)
        return work == Work::MergeQuery ? separateQueries : nullptr;
    const Assembler* assembler = assemblerOf(family);
    return assembler ? assembler->separate : nullptr;
}

std::vector<Namesake> namesakesAt(Database& database, EntityId home, Separator separate) {
    std::vector<Fragment> fragments;
    for (const EntityId entity : namesakesOf(database, home))
        std::ranges::move(fragmentsOf(database, entity), std::back_inserter(fragments));
    std::ranges::sort(fragments, {},
                      [](const Fragment& one) { return std::tie(one.path, one.part, one.hash, one.id); });
    if (fragments.empty())
        return {};
    try {
        return separate(fragments, [&database](const Fragment& one) { return loadFragment(database, one.id); });
    } catch (const SQLite::Exception&) {
        throw;
    } catch (const std::exception&) {
        // The assembler meets the same fault, and says so in Sources.
        return {};
    }
}

} // namespace

void separateNamesakes(Database& database, Work work) {
    for (const EntityId home : homesToSeparate(database, work)) {
        const std::optional<Entity> entity = loadEntity(database, home);
        if (const Separator separate = entity ? separatorOf(entity->family, work) : nullptr)
            placeNamesakes(database, home, namesakesAt(database, home, separate), work);
    }
}

} // namespace plumbline
