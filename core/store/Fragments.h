#pragma once

#include "core/readers/Assembler.h"
#include "core/readers/OldFragment.h"
#include "core/store/Database.h"

namespace plumbline {

/// A fragment as it is stored.
struct PackedFragment {
    Family family = Family::Query;
    std::string key;
    std::string part;
    std::uint64_t hash = 0;
    std::string data;

    static PackedFragment of(Family family, std::string_view key, std::string_view part, std::string_view bytes);
};

struct Entity {
    Family family = Family::Query;
    std::string key;
};

/// The entity with that key, made if it is new.
EntityId entityFor(Database& database, Family family, std::string_view key);
/// A namesake has the key of its home.
std::optional<Entity> loadEntity(Database& database, EntityId id);
/// Marks an entity, and those that looked at its fragments, to be assembled again.
void touchEntity(Database& database, EntityId id);
/// Drops the entities that nothing refers to any more.
void removeUnusedEntities(Database& database);

void addFragment(Database& database, EntityId entity, FileId file, std::optional<EntityId> maker,
                 const PackedFragment& fragment);

struct StoredFragment {
    Fragment fragment;
    bool madeByAssembler = false;
    std::string packed;
};
/// Those of published files, in order of path, part and hash.
std::vector<StoredFragment> listFragments(Database& database, EntityId entity);
std::vector<Fragment> fragmentsOf(Database& database, EntityId entity);
/// The same, with their bytes as they are stored.
std::vector<StoredFragment> loadPackedFragments(Database& database, EntityId entity);
std::string loadFragment(Database& database, FragmentId id);
/// For a migration: stores what `rewrite` changes in each fragment.
void rewriteFragments(Database& database, int caseFormat, const std::function<void(OldFragment&)>& rewrite);

void addRelation(Database& database, EntityId entity, EntityId related);
void saveFileMark(Database& database, EntityId entity, FileId file, FileStatus status, const Message& why);
void removeFileMarks(Database& database, EntityId entity);
/// Drops the fragments, relations and marks that an entity's assembler made, and touches what they fed.
void clearAssembly(Database& database, EntityId entity);

} // namespace plumbline
