#include "ui/pages/queries/QueryFacts.h"

#include "ui/models/Terms.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/FactList.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace plumbline::ui {
namespace {

constexpr std::size_t mostLinkedNames = 40;
constexpr std::size_t mostShownSettings = 200;

} // namespace

QueryFacts::QueryFacts(Workspace& workspace) : m_workspace(workspace) {
    auto* content = new QWidget;
    m_column = makeColumn(content);
    m_column->setContentsMargins(12, 8, 12, 8);
    makeColumn(this)->addWidget(makeScrolling(content));
}

void QueryFacts::setQuery(const Query& query, const SqlReview& review) {
    const Wording& wording = m_workspace.openCase.wording();
    clearLayout(m_column);
    m_identity = new FactList;
    auto* measured = new FactList;
    auto* configured = new FactList;
    QBoxLayout* row = makeRow(nullptr, em(2));
    row->addWidget(m_identity, 3);
    row->addWidget(measured, 2);
    m_column->addLayout(row);
    m_column->addWidget(configured, 1);
    m_identity->add(tr("ID"), wording.name(NameKind::Job, query.id));
    m_identity->add(tr("Engine"), titleOf(query.engine) + u' ' + toQString(query.engineVersion));
    m_identity->add(tr("Type"), review.type ? toQString(nameOf(*review.type)) : QString());
    m_identity->add(tr("Called from"), wording.name(NameKind::Job, query.callSite));
    addFilter(tr("User"), NameKind::User, {query.user}, &Filter::user);
    addFilter(tr("Pool"), NameKind::Job, {query.pool}, &Filter::pool);
    addFilter(tr("Database"), NameKind::Database, {query.database}, &Filter::database);
    addFilter(tr("Tables"), NameKind::Table, review.tables, &Filter::table);
    m_identity->add(tr("Environment"), wording.name(NameKind::Job, query.environment));
    m_identity->add(tr("Fingerprint"), toQString(review.fingerprint));
    m_identity->add(tr("Source"), wording.name(NameKind::Path, query.source));

    const std::array figures{std::tuple(tr("Start"), query.startMs, Unit::Time),
                             std::tuple(tr("Duration"), query.durationMs, Unit::Millis),
                             std::tuple(tr("Planning"), query.planningMs, Unit::Millis),
                             std::tuple(tr("Queued"), query.queuedMs, Unit::Millis),
                             std::tuple(tr("Rows"), query.rowsProduced, Unit::Count),
                             std::tuple(tr("Read"), query.bytesRead, Unit::Bytes),
                             std::tuple(tr("Peak memory"), query.peakMemoryBytes, Unit::Bytes)};
    for (const auto& [label, value, unit] : figures)
        measured->add(label, wording.figure(value, unit));
    QStringList settings;
    for (const auto& [name, value] :
         std::span(query.settings).first(std::min(query.settings.size(), mostShownSettings)))
        settings += QString("%1=%2").arg(toQString(name), wording.name(NameKind::Error, value));
    configured->add(tr("Settings"), settings.join(u'\n'));
}

void QueryFacts::addFilter(const QString& label, NameKind kind, const std::vector<std::string>& names,
                           std::string Filter::* part) {
    if (names.empty() || names.front().empty())
        return;
    auto* links = new QWidget;
    QLayout* flow = makeFlow(links);
    for (const std::string& name : std::span(names).first(std::min(names.size(), mostLinkedNames))) {
        const QString shown = m_workspace.openCase.wording().name(kind, name);
        flow->addWidget(makeLink(fontMetrics().elidedText(shown, Qt::ElideMiddle, em(18)), [this, part, name] {
            Filter filter{.time = m_workspace.navigator.place().filter.time};
            filter.*part = name;
            m_workspace.navigator.list(PageId::Queries, filter);
        }));
    }
    if (names.size() > mostLinkedNames)
        flow->addWidget(makeLabel(tr("and %1 more").arg(names.size() - mostLinkedNames), TextStyle::Body, Tone::Muted));
    m_identity->add(label, links);
}

} // namespace plumbline::ui
