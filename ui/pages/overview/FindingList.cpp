#include "ui/pages/overview/FindingList.h"

#include "ui/models/Terms.h"
#include "ui/pages/overview/FixDialog.h"
#include "ui/widgets/Buttons.h"

#include "core/report/CostWords.h"
#include <QBoxLayout>
#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QInputDialog>
#include <QPushButton>
#include <tuple>

namespace plumbline::ui {
namespace {

constexpr std::size_t mostListedFindings = 100;

PageId pageOfItems(Subject subject) {
    return subject == Subject::Job ? PageId::Jobs : subject == Subject::Table ? PageId::Tables : PageId::Queries;
}

} // namespace

FindingList::FindingList(Workspace& workspace)
    : RankedList(workspace, "findings", tr("What to fix first"), 8), m_minorLink(makeShelfLink(Shelf::Minor)),
      m_mutedLink(makeShelfLink(Shelf::Muted)), m_copyLink(makeLink(tr("Copy all"), [this] { copyAll(); })),
      m_reader(workspace.openCase), m_exampleReader(workspace.openCase) {
    m_copyLink->setToolTip(tr("Copies these findings as Markdown"));
    for (QPushButton* link : {m_minorLink, m_mutedLink, m_copyLink}) {
        headingRow()->addWidget(link);
        link->hide();
    }
}

void FindingList::reload() {
    m_reader.ask([range = workspace().navigator.place().filter.time](
                     Database& database) { return rankFindings(database, range, mostListedFindings); },
                 [this](RankedFindings ranked) {
                     m_ranked = std::move(ranked);
                     m_examples.clear();
                     m_exampleReader.drop();
                     present();
                 });
}

FindingList::Shelf FindingList::shelfOf(const Finding& finding) {
    if (finding.fixed)
        return Shelf::Fixed;
    if (finding.muted)
        return Shelf::Muted;
    return finding.minor ? Shelf::Minor : Shelf::Main;
}

QPushButton* FindingList::makeShelfLink(Shelf shelf) {
    return makeLink({}, [this, shelf] {
        m_shelf = m_shelf == shelf ? Shelf::Main : shelf;
        present();
    });
}

void FindingList::present() {
    if (std::ranges::count(m_ranked.findings, m_shelf, shelfOf) == 0)
        m_shelf = Shelf::Main;
    m_listed.clear();
    std::vector<Entry> entries;
    for (const Finding& finding : m_ranked.findings) {
        if (shelfOf(finding) != m_shelf)
            continue;
        const Cell verdict = cellOf(finding.example.result);
        QStringList figures{wording()(describeItems(finding))};
        if (finding.impactMs > 0)
            figures += wording().figure(finding.impactMs, Unit::Millis);
        else if (const std::vector<Message> costs = describeCosts(verdictOf(finding)); !costs.empty())
            figures += wording()(costs.front());
        m_listed.push_back(&finding);
        entries.push_back({.key = finding.id,
                           .icon = finding.muted ? "mute" : verdict.icon,
                           .tone = finding.minor ? Tone::Muted : verdict.tone,
                           .title = wording()(finding.title),
                           .figure = figures.join(" · ")});
    }
    presentLinks();
    setEntries(std::move(entries), summary(),
               m_ranked.minor > 0           ? tr("Nothing was found that is worth acting on.")
               : !m_ranked.findings.empty() ? tr("All findings are muted or marked as fixed.")
                                            : tr("No run failed, and no check found a problem."));
}

void FindingList::presentLinks() {
    for (const auto& [link, shelf, text] : {std::tuple(m_minorLink, Shelf::Minor, tr("Minor: %1")),
                                            std::tuple(m_mutedLink, Shelf::Muted, tr("Muted: %1"))}) {
        const auto count = std::ranges::count(m_ranked.findings, shelf, shelfOf);
        link->setText(m_shelf == shelf ? tr("Back to findings")
                                       : text.arg(shelf == Shelf::Minor ? m_ranked.minor : count));
        link->setVisible(count > 0);
    }
    m_copyLink->setVisible(!m_listed.empty());
}

QString FindingList::summary() const {
    if (m_shelf == Shelf::Minor && std::ssize(m_listed) < m_ranked.minor)
        return tr("The first %1 of %2").arg(m_listed.size()).arg(m_ranked.minor);
    if (m_ranked.total == m_ranked.minor || m_shelf != Shelf::Main)
        return {};
    const QString count = wording().figure(m_ranked.total - m_ranked.minor, Unit::Count);
    return m_ranked.lostMs > 0
               ? tr("%1 in all, about %2 lost").arg(count, wording().figure(m_ranked.lostMs, Unit::Millis))
               : tr("%1 in all").arg(count);
}

CardText FindingList::textOf(const Finding& finding) const {
    Verdict verdict = verdictOf(finding);
    verdict.failsInStrictMode = false;
    verdict.evidence.value.reset(); // the gauge would be that of one run only
    CardText text = cardTextOf(verdict, wording());
    text.title = wording()(finding.title);
    text.where = wording()(describeItems(finding));
    if (finding.items.size() > 1 && finding.firstMs)
        text.where = tr("%1 since %2").arg(text.where, wording().figure(finding.firstMs, Unit::Time));
    if (const auto example = m_examples.find(finding.id); example != m_examples.end()) {
        for (const Message& line : example->second)
            text.remarks += wording()(line);
    } else if (const Message place = describePlace(verdict.evidence); !place.empty()) {
        text.remarks += wording()(place);
    }
    if (const Message symptoms = describeSymptoms(finding); !symptoms.empty())
        text.remarks += wording()(symptoms);
    if (finding.fixedMs)
        text.remarks +=
            wording()(Message::tr("It was marked as fixed on %1, and has been seen since.").time(*finding.fixedMs));
    if (!finding.note.empty())
        text.note = tr("Note: %1").arg(wording().name(NameKind::Error, finding.note));
    return text;
}

QWidget* FindingList::makeCard(std::size_t entry) {
    const Finding& finding = *m_listed.at(entry);
    if (!m_examples.contains(finding.id)) {
        m_exampleReader.ask([finding](Database& database) { return describeExample(database, finding); },
                            [this, id = finding.id](std::vector<Message> lines) {
                                m_examples[id] = std::move(lines);
                                rebuild();
                            });
        return nullptr;
    }
    auto* card = new FindingCard(textOf(finding));
    const PageId page = pageOfItems(finding.subject);
    const bool several = finding.items.size() > 1;
    if (several && page != PageId::Tables)
        card->addLink(tr("List %1").arg(wording()(describeItems(finding))),
                      [this, page, rows = Filter{.ids = finding.items, .label = finding.title}] {
                          workspace().navigator.list(page, rows);
                      });
    card->addLink(several ? tr("Open the worst") : tr("Open"),
                  [this, page, id = finding.worst] { workspace().navigator.open(page, id); });
    card->addLink(finding.muted ? tr("Unmute") : tr("Mute"), [this, id = finding.id, muted = !finding.muted] {
        workspace().openCase.edit([id, muted](Database& database) { muteFinding(database, id, muted); });
    });
    card->addLink(tr("Note…"), [this, id = finding.id, note = toQString(finding.note)] { askForNote(id, note); });
    card->addLink(tr("Fixed…"), [this, id = finding.id, title = finding.title, lastMs = finding.lastMs] {
        (new FixDialog(workspace().openCase, {id, QDateTime::currentMSecsSinceEpoch(), title}, lastMs, this))->open();
    });
    return card;
}

void FindingList::askForNote(const std::string& findingId, const QString& note) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Note"));
    dialog->setLabelText(tr("The note is kept in the case, and shown with this finding."));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setTextValue(note);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, findingId](const QString& typed) {
        workspace().openCase.edit([findingId, text = typed.trimmed().toStdString()](Database& database) {
            noteFinding(database, findingId, text);
        });
    });
    dialog->open();
}

void FindingList::copyAll() const {
    QStringList cards;
    for (const Finding* finding : m_listed)
        cards += textOf(*finding).markdown();
    QGuiApplication::clipboard()->setText(cards.join(u'\n'));
}

} // namespace plumbline::ui
