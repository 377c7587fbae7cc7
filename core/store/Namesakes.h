#pragma once

#include "core/readers/Assembler.h"
#include "core/store/Pending.h"

// Several runs or tables may have one key. The entity with that key is their home, where new fragments arrive.

namespace plumbline {

/// The homes of the entities for which `work` is due, if their fragments differ or they have namesakes.
std::vector<EntityId> homesToSeparate(Database& database, Work work);
/// All the entities with the key of `home`, itself included, in order of name.
std::vector<EntityId> namesakesOf(Database& database, EntityId home);
/// Gives each namesake an entity, which is the one that it had if any, and moves its fragments there. `work` becomes
/// due for those that change.
void placeNamesakes(Database& database, EntityId home, std::span<const Namesake> namesakes, Work work);

} // namespace plumbline
