#include "ui/profile/PlanSheet.h"

#include "core/base/Strings.h"
#include "core/model/CounterTree.h"
#include "core/model/QueryRecord.h"
#include "core/store/Queries.h"
#include "ui/profile/OperatorWords.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace plumbline::ui {
namespace {

struct SheetWords {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::SheetWords)
};

/// "F01" for each operator that ran. An operator's node is somewhere below that of its fragment.
std::map<std::int64_t, std::string> fragmentsOfOperators(const CounterTree& profile) {
    std::map<std::int64_t, std::string> fragments;
    std::vector<std::string_view> within(profile.nodes.size());
    for (std::size_t i = 0; i < profile.nodes.size(); ++i) {
        const ProfileNode& node = profile.nodes[i];
        if (const std::size_t at = node.name.find("Fragment F"); at != std::string_view::npos) {
            const std::string_view label = node.name.substr(node.name.find(' ', at) + 1);
            within[i] = label.substr(0, label.find_first_not_of("0123456789", 1));
        }
        if (node.role == NodeRole::Operator && node.operatorId && !within[i].empty())
            fragments.emplace(*node.operatorId, within[i]);
        for (const std::size_t child : node.children)
            within[child] = within[i];
    }
    return fragments;
}

/// Puts each operator in the frame of the stage, vertex or fragment that ran it.
class PlanFramer {
public:
    PlanFramer(PlanSheet& sheet, const Plan& plan, Engine engine, const CounterTree* profile)
        : m_sheet(sheet), m_plan(plan), m_engine(engine) {
        if (profile)
            m_fragments = fragmentsOfOperators(*profile);
        for (PlanEntry& entry : sheet.entries)
            m_byId.emplace(entry.node.id, &entry);
    }

    void frame() {
        std::set<std::int64_t> inputs;
        for (const PlanEntry& entry : m_sheet.entries)
            inputs.insert(entry.node.inputs.begin(), entry.node.inputs.end());
        for (PlanEntry& entry : m_sheet.entries)
            if (!inputs.contains(entry.node.id))
                frameTree(entry);
        for (const Piece& piece : m_pieces) {
            const QString name = nameOfPiece(piece);
            for (PlanEntry* member : name.isEmpty() ? std::vector<PlanEntry*>() : piece.members) {
                member->stage = member->change == PlanChange::Removed ? QString() : name;
                member->frame = GraphFrame{&piece - m_pieces.data(), name + figuresOfPiece(piece)};
            }
        }
    }

private:
    struct Piece {
        std::vector<std::string> stages;
        std::vector<PlanEntry*> members;
    };
    struct Step {
        PlanEntry* entry = nullptr;
        std::optional<std::size_t> piece; ///< of its reader, if it can be in the same
    };

    [[nodiscard]] std::vector<std::string> stagesOf(const PlanEntry& entry) const {
        const auto fragment = m_fragments.find(entry.node.id);
        return fragment != m_fragments.end() ? std::vector{fragment->second} : entry.node.stages;
    }

    [[nodiscard]] bool belongs(const PlanEntry& entry, const Piece& piece) const {
        const std::vector<std::string> stages = stagesOf(entry);
        if (entry.change == PlanChange::Removed || (m_engine == Engine::Impala && stages.empty()))
            return true;
        return std::ranges::find_first_of(stages, piece.stages) != stages.end();
    }

    void frameTree(PlanEntry& root) {
        std::vector<Step> steps{{&root, {}}};
        while (!steps.empty()) {
            auto [entry, place] = steps.back();
            steps.pop_back();
            if (!m_seen.insert(entry->node.id).second)
                continue;
            if (!place || !belongs(*entry, m_pieces[*place])) {
                place = m_pieces.size();
                m_pieces.push_back({.stages = stagesOf(*entry)});
            }
            m_pieces[*place].members.push_back(entry);
            // Impala's exchange is the receiving end, so what feeds it is another fragment.
            if (m_engine == Engine::Impala && entry->node.kind == OperatorKind::Exchange &&
                entry->change != PlanChange::Removed)
                place.reset();
            for (const std::int64_t id : entry->node.inputs)
                if (const auto input = m_byId.find(id); input != m_byId.end())
                    steps.push_back({input->second, place});
        }
    }

    [[nodiscard]] QString nameOfPiece(const Piece& piece) const {
        constexpr std::size_t mostNamed = 3;
        if (m_engine == Engine::Impala)
            return SheetWords::tr("Fragment %1").arg(toQString(joined(piece.stages, ""))).trimmed();
        if (piece.stages.empty())
            return {};
        if (m_engine != Engine::Spark)
            return m_sheet.wording.name(NameKind::Job, piece.stages.front());
        if (piece.stages.size() == 1)
            return SheetWords::tr("Stage %1").arg(toQString(piece.stages.front()));
        return SheetWords::tr("Stages %1")
            .arg(toQString(piece.stages.size() <= mostNamed ? joined(piece.stages, ", ")
                                                            : piece.stages.front() + " … " + piece.stages.back()));
    }

    [[nodiscard]] QString figuresOfPiece(const Piece& piece) const {
        Amount taskMs;
        for (const PlanStage& stage : m_plan.spark ? std::span(m_plan.spark->stages) : std::span<const PlanStage>())
            if (std::ranges::find(piece.stages, stage.id) != piece.stages.end())
                addTo(taskMs, stage.taskMs);
        return taskMs ? " · " + SheetWords::tr("task time %1").arg(m_sheet.wording.number(*taskMs, Unit::Millis))
                      : QString();
    }

    PlanSheet& m_sheet;
    const Plan& m_plan;
    Engine m_engine;
    std::map<std::int64_t, std::string> m_fragments;
    std::map<std::int64_t, PlanEntry*> m_byId;
    std::set<std::int64_t> m_seen;
    std::vector<Piece> m_pieces;
};

void markPlumbing(PlanSheet& sheet) {
    constexpr double costlyShare = 0.05;
    const auto msOf = [](const PlanEntry& entry) {
        return std::max(entry.node.timeMs, entry.before ? entry.before->timeMs : Amount()).value_or(0);
    };
    double allMs = 0;
    double mostMs = 0;
    for (const PlanEntry& entry : sheet.entries) {
        allMs += msOf(entry);
        mostMs = std::max(mostMs, msOf(entry));
    }
    for (PlanEntry& entry : sheet.entries) {
        const Operator& node = entry.node;
        const bool handsOn = node.kind == OperatorKind::Project || node.kind == OperatorKind::ShuffleRead;
        const bool costly = msOf(entry) > 0 && msOf(entry) >= std::min(costlyShare * allMs, mostMs);
        entry.plumbing = handsOn && node.inputs.size() == 1 && !costly && !sheet.findingOf(node.id);
    }
}

/// What a `Reuse` stands for is known by the tables below it.
QString reusedTablesOf(const Operator& node, const PlanIndex& index, const Wording& wording) {
    constexpr std::size_t mostLookedAt = 50;
    QStringList tables;
    for (const Operator* below : index.subtree(node, mostLookedAt))
        if (const std::string name = below->shortName(); below->kind == OperatorKind::Scan && !name.empty())
            tables += wording.name(NameKind::Table, name);
    tables.removeDuplicates();
    return tables.join(", ");
}

} // namespace

const PlanEntry* PlanSheet::find(Figure id) const {
    const auto found = std::ranges::find_if(entries, [id](const PlanEntry& entry) { return entry.node.id == id; });
    return found != entries.end() ? &*found : nullptr;
}

const Verdict* PlanSheet::findingOf(std::int64_t id) const {
    const auto found =
        std::ranges::find_if(findings, [id](const Verdict& verdict) { return verdict.evidence.operatorId == id; });
    return found != findings.end() ? &*found : nullptr;
}

void addEntries(PlanSheet& sheet, std::vector<PairedOperator> operators, const Plan& plan, Engine engine,
                const CounterTree* profile) {
    const PlanIndex index(plan.operators);
    sheet.entries.reserve(operators.size());
    for (PairedOperator& paired : operators) {
        PlanEntry& entry = sheet.entries.emplace_back(
            PlanEntry{.node = std::move(paired.node), .before = std::move(paired.before), .change = paired.change});
        entry.title = titleOfOperator(entry.change == PlanChange::Removed ? *entry.before : entry.node, engine);
        entry.subtitle = entry.node.spark.reused ? reusedTablesOf(entry.node, index, sheet.wording)
                                                 : subtitleOfOperator(entry.node, sheet.wording);
    }
    PlanFramer(sheet, plan, engine, profile).frame();
    markPlumbing(sheet);
    for (PlanEntry& entry : sheet.entries)
        entry.searchText =
            (QStringList{entry.title, entry.subtitle, entry.stage} + textsOfOperator(entry.node, sheet.wording))
                .join(u'\n');
}

PlanSheet loadComparedPlans(Database& database, const QueryPair& pair, const Wording& wording) {
    QueryRecord record = loadQueryRecord(database, pair.shown());
    const Plan plan = std::move(record.plan).value_or(Plan{});
    const CounterTree profile = record.counters.empty() ? CounterTree() : record.counters.unpack();
    const std::vector<Operator> none;
    const std::vector<Operator> before = pair.before ? loadPlan(database, *pair.before).operators : none;
    PlanSheet sheet{.query = pair.shown(), .wording = wording, .compared = true};
    addEntries(sheet, mergePlans(before, pair.after ? plan.operators : none), plan, record.query.engine, &profile);
    return sheet;
}

} // namespace plumbline::ui
