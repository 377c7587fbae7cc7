#include "core/store/Fragments.h"

#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/store/Packing.h"
#include "core/store/Pending.h"

#include <algorithm>

namespace plumbline {
namespace {

std::string fragmentsSql(const std::string& bytes) {
    return "SELECT f.id, part, f.hash, file_id, files.path, import_id, environment, time_zone, dialect, as_of_version, "
           "encoding, revision, files.reading, maker_id IS NOT NULL, " +
           bytes +
           " FROM fragments f CROSS JOIN files ON files.id = file_id "
           "CROSS JOIN imports ON imports.id = import_id WHERE entity_id = ? AND published";
}

std::vector<StoredFragment> fragmentsIn(Rows rows) {
    std::vector<StoredFragment> listed;
    while (rows.next()) {
        auto& [fragment, made, packed] = listed.emplace_back();
        ImportOptions& options = fragment.options;
        rows.read(fragment.id, fragment.part, fragment.hash, fragment.file, fragment.path, fragment.import,
                  options.environment, options.timeZone, options.dialect, options.asOfVersion, options.encoding,
                  fragment.revision, fragment.reading, made, packed);
    }
    std::ranges::sort(listed, {}, [](const StoredFragment& stored) {
        return std::tie(stored.fragment.path, stored.fragment.part, stored.fragment.hash, stored.fragment.id);
    });
    return listed;
}

} // namespace

PackedFragment PackedFragment::of(Family family, std::string_view key, std::string_view part, std::string_view bytes) {
    return {family, std::string(key), std::string(part), hashOf(bytes), pack(bytes)};
}

EntityId entityFor(Database& database, Family family, std::string_view key) {
    database.execute("INSERT OR IGNORE INTO entities (family, key) VALUES (?, ?)", family, key);
    if (database.changedRows() > 0)
        return EntityId{database.lastInsertedId()};
    return database.value<EntityId>("SELECT id FROM entities WHERE family = ? AND key = ?", family, key).value();
}

std::optional<Entity> loadEntity(Database& database, EntityId id) {
    Rows rows = database.select("SELECT family, key FROM entities WHERE id = "
                                "(SELECT coalesce(home_id, id) FROM entities WHERE id = ?)",
                                id);
    if (!rows.next())
        return std::nullopt;
    return Entity{rows.get<Family>(0), rows.get<std::string>(1)};
}

void touchEntity(Database& database, EntityId id) {
    markPending(database, Work::Assemble, std::to_underlying(id));
    for (const auto other :
         database.column<std::int64_t>("SELECT entity_id FROM entity_relations WHERE related_id = ?", id))
        markPending(database, Work::Assemble, other);
}

void removeUnusedEntities(Database& database) {
    database.execute("DELETE FROM entities WHERE NOT EXISTS (SELECT 1 FROM fragments WHERE entity_id = entities.id) "
                     "AND NOT EXISTS (SELECT 1 FROM entity_relations WHERE related_id = entities.id) "
                     "AND (home_id IS NOT id OR NOT EXISTS (SELECT 1 FROM entities namesake JOIN fragments ON "
                     "entity_id = namesake.id "
                     "WHERE namesake.home_id = entities.id))");
    database.execute("DELETE FROM entities WHERE home_id IS NOT NULL AND home_id NOT IN (SELECT id FROM entities)");
}

void addFragment(Database& database, EntityId entity, FileId file, std::optional<EntityId> maker,
                 const PackedFragment& fragment) {
    database.execute("INSERT INTO fragments (entity_id, file_id, maker_id, part, hash, data) VALUES (?, ?, ?, ?, ?, ?)",
                     entity, file, maker, fragment.part, fragment.hash, Blob{fragment.data});
}

std::vector<StoredFragment> listFragments(Database& database, EntityId entity) {
    static const std::string sql = fragmentsSql("NULL");
    return fragmentsIn(database.select(sql, entity));
}

std::vector<Fragment> fragmentsOf(Database& database, EntityId entity) {
    std::vector<StoredFragment> listed = listFragments(database, entity);
    std::vector<Fragment> fragments;
    fragments.reserve(listed.size());
    for (StoredFragment& stored : listed)
        fragments.push_back(std::move(stored.fragment));
    return fragments;
}

std::vector<StoredFragment> loadPackedFragments(Database& database, EntityId entity) {
    static const std::string sql = fragmentsSql("data");
    return fragmentsIn(database.select(sql, entity));
}

std::string loadFragment(Database& database, FragmentId id) {
    Rows rows = database.select("SELECT data FROM fragments WHERE id = ?", id);
    return unpack(rows.next() ? rows.get<Blob>(0).bytes : std::string_view());
}

void rewriteFragments(Database& database, int caseFormat, const std::function<void(OldFragment&)>& rewrite) {
    for (const FragmentId id : database.column<FragmentId>("SELECT id FROM fragments")) {
        EntityId entity{};
        PackedFragment stored;
        std::string format;
        std::string location;
        if (Rows rows = database.select("SELECT entity_id, family, key, part, data, format, location FROM fragments "
                                        "JOIN entities ON entities.id = entity_id JOIN files ON files.id = file_id "
                                        "WHERE fragments.id = ?",
                                        id);
            rows.next())
            rows.read(entity, stored.family, stored.key, stored.part, stored.data, format, location);
        else
            continue;
        const std::string bytes = unpack(stored.data);
        OldFragment old{caseFormat, stored.family, format, location, stored.key, stored.part, bytes};
        rewrite(old);
        if (old.part != stored.part || old.bytes != bytes)
            database.execute("UPDATE fragments SET part = ?, hash = ?, data = ? WHERE id = ?", old.part,
                             hashOf(old.bytes), Blob{pack(old.bytes)}, id);
        if (old.key == stored.key)
            continue;
        const EntityId renamed = entityFor(database, old.family, old.key);
        database.execute("UPDATE fragments SET entity_id = ? WHERE id = ?", renamed, id);
        database.execute("UPDATE OR REPLACE pinned_runs SET id = ?1 WHERE id = ?2 "
                         "AND NOT EXISTS (SELECT 1 FROM fragments WHERE entity_id = ?2)",
                         renamed, entity);
    }
}

void addRelation(Database& database, EntityId entity, EntityId related) {
    database.execute("INSERT OR IGNORE INTO entity_relations VALUES (?, ?)", related, entity);
}

void saveFileMark(Database& database, EntityId entity, FileId file, FileStatus status, const Message& why) {
    database.execute("INSERT OR REPLACE INTO file_marks VALUES (?, ?, ?, ?)", entity, file, status, Blob{encode(why)});
}

void removeFileMarks(Database& database, EntityId entity) {
    database.execute("DELETE FROM file_marks WHERE entity_id = ?", entity);
}

void clearAssembly(Database& database, EntityId entity) {
    const auto fed = database.column<EntityId>("SELECT entity_id FROM fragments WHERE maker_id = ?", entity);
    for (const EntityId id : fed)
        touchEntity(database, id);
    if (!fed.empty())
        database.execute("DELETE FROM fragments WHERE maker_id = ?", entity);
    database.execute("DELETE FROM entity_relations WHERE entity_id = ?", entity);
    removeFileMarks(database, entity);
}

} // namespace plumbline
