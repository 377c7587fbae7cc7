#include "core/store/Namesakes.h"

#include "core/store/Fragments.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace plumbline {
namespace {

/// Chooses the entities of the namesakes of one home. Pins and the window's history hold entities' ids, so a run
/// keeps the one that it has.
class Placement {
public:
    Placement(Database& database, EntityId home, std::span<const Namesake> namesakes)
        : m_database(database), m_home(home), m_alone(namesakes.size() == 1) {
        for (Rows rows = database.select("SELECT name, id FROM entities WHERE (id = ?1 OR home_id = ?1) "
                                         "AND name IS NOT NULL",
                                         home);
             rows.next();) {
            m_byName.emplace(rows.get<std::string>(0), rows.get<EntityId>(1));
            m_homeHasName |= rows.get<EntityId>(1) == home;
        }
        for (const Namesake& namesake : namesakes)
            if (const auto named = m_byName.find(namesake.name); named != m_byName.end())
                m_taken.insert(named->second);
    }

    EntityId entityOf(const Namesake& namesake) {
        if (const auto named = m_byName.find(namesake.name); named != m_byName.end())
            return named->second;
        const EntityId entity = freeEntityFor(namesake);
        m_taken.insert(entity);
        m_database.execute("UPDATE entities SET name = coalesce(?, name) WHERE id = ?", orNull(namesake.name), entity);
        return entity;
    }

    [[nodiscard]] EntityId holderOf(FragmentId fragment) const {
        return m_database.value<EntityId>("SELECT entity_id FROM fragments WHERE id = ?", fragment).value_or(m_home);
    }

private:
    EntityId freeEntityFor(const Namesake& namesake) {
        for (const FragmentId fragment : namesake.fragments)
            if (const EntityId holder = holderOf(fragment); holder != m_home && !m_taken.contains(holder))
                return holder;
        if (!m_taken.contains(m_home) && (m_alone || !m_homeHasName))
            return m_home;
        m_database.execute("UPDATE entities SET home_id = id WHERE id = ?", m_home);
        m_database.execute("INSERT INTO entities (family, key, home_id) SELECT family, "
                           "key || char(31) || (SELECT max(id) + 1 FROM entities), id FROM entities WHERE id = ?",
                           m_home);
        return EntityId{m_database.lastInsertedId()};
    }

    Database& m_database;
    EntityId m_home;
    bool m_alone;
    bool m_homeHasName = false;
    std::map<std::string, EntityId> m_byName;
    std::set<EntityId> m_taken;
};

} // namespace

std::vector<EntityId> homesToSeparate(Database& database, Work work) {
    // Few entities have several fragments, and one pass over the index finds them quicker than a search for each.
    return database.column<EntityId>(R"(
        WITH several AS MATERIALIZED (
            SELECT entity_id AS id FROM fragments
            WHERE entity_id BETWEEN (SELECT min(id) FROM pending WHERE work = ?1)
                                AND (SELECT max(id) FROM pending WHERE work = ?1)
            GROUP BY entity_id HAVING count(*) > 1)
        SELECT id FROM several CROSS JOIN pending USING (id) CROSS JOIN entities USING (id)
        WHERE work = ?1 AND home_id IS NULL
            AND (SELECT min(hash) != max(hash) FROM fragments WHERE entity_id = several.id)
        UNION SELECT home_id FROM entities INDEXED BY entities_by_home CROSS JOIN pending USING (id)
        WHERE work = ?1 AND home_id IS NOT NULL)",
                                     work);
}

std::vector<EntityId> namesakesOf(Database& database, EntityId home) {
    auto all = database.column<EntityId>("SELECT id FROM entities WHERE home_id = ? ORDER BY name", home);
    if (all.empty())
        all.push_back(home);
    return all;
}

void placeNamesakes(Database& database, EntityId home, std::span<const Namesake> namesakes, Work work) {
    if (namesakes.size() == 1 && namesakesOf(database, home).size() == 1)
        return;
    // The run that was imported first is the one that has been in the home.
    std::vector<const Namesake*> oldestFirst(namesakes.size());
    std::ranges::transform(namesakes, oldestFirst.begin(), [](const Namesake& namesake) { return &namesake; });
    std::ranges::sort(oldestFirst, {}, [](const Namesake* namesake) { return std::ranges::min(namesake->fragments); });

    Placement placement(database, home, namesakes);
    std::set<EntityId> changed;
    for (const Namesake* namesake : oldestFirst) {
        const EntityId entity = placement.entityOf(*namesake);
        for (const FragmentId fragment : namesake->fragments) {
            if (const EntityId holder = placement.holderOf(fragment); holder != entity) {
                database.execute("UPDATE fragments SET entity_id = ? WHERE id = ?", entity, fragment);
                changed.insert({holder, entity});
            }
        }
    }
    for (const EntityId entity : changed) {
        if (work == Work::Assemble)
            touchEntity(database, entity);
        else
            markPending(database, work, std::to_underlying(entity));
    }
}

} // namespace plumbline
