#include "ui/state/OpenCase.h"

#include "core/model/Calendar.h"
#include "core/store/CaseZone.h"
#include "ui/state/Connections.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QThreadPool>
#include <QTimer>

#include <deque>
#include <mutex>

namespace plumbline::ui {

OpenCase::Facts loadFacts(Database& database) {
    return {.size = loadCaseSize(database),
            .madeUp = loadCaseValue(database, CaseValue::MadeUp).has_value(),
            .thresholds = loadThresholds(database),
            .zone = &loadCaseZone(database)};
}

OpenCase::Done withWriter(const std::string& path, WriteProgress& progress,
                          const std::function<OpenCase::Done(CaseWriter&)>& work) {
    const auto writer = CaseWriter::open(path, progress);
    return writer ? work(**writer) : std::unexpected(writer.error());
}

/// A step for the writer's thread. `finish` follows on the window's.
struct WriteStep {
    QString title;
    std::function<OpenCase::Done(const std::string& path, WriteProgress& progress)> run;
    std::function<void(const OpenCase::Done& done)> finish;
};

struct OpenCase::State {
    std::shared_ptr<Connections> connections;
    Facts facts;
    Wording wording = Wording::forPeople();

    std::deque<WriteStep> steps; ///< the first is running, if `progress` is set
    std::shared_ptr<WriteProgress> progress;
    std::int64_t announcedRevision = 0;
    QElapsedTimer sinceAnnounced;
    QTimer watch;
    int reads = 0;
    std::optional<CaseReader> factsReader;

    QThreadPool readers;
    QThreadPool writer;
};

OpenCase::OpenCase() : m_state(std::make_unique<State>()) {
    m_state->factsReader.emplace(*this);
    m_state->readers.setMaxThreadCount(3);
    m_state->writer.setMaxThreadCount(1);
    m_state->watch.setInterval(100);
    m_state->sinceAnnounced.start();
    connect(&m_state->watch, &QTimer::timeout, this, &OpenCase::watchWriter);
}

OpenCase::~OpenCase() {
    cancelWrites();
    m_state->writer.waitForDone();
    m_state->readers.waitForDone();
}

void OpenCase::open(const QString& path) {
    cancelWrites();
    const auto connections = std::make_shared<Connections>(QFileInfo(path).absoluteFilePath().toStdString());
    const auto facts = std::make_shared<Facts>();
    const auto look = [connections, facts, path](const std::string&, WriteProgress& progress) -> Done {
        if (QFileInfo(path).size() == 0)
            if (const auto made = CaseWriter::open(connections->path(), progress); !made)
                return std::unexpected(made.error());
        if (Done prepared = orFailure([&] { return connections->prepare(progress); }); !prepared)
            return prepared;
        ReadTicket ticket;
        auto loaded = readFrom(*connections, ticket, loadFacts);
        if (!loaded)
            return std::unexpected(loaded.error());
        *facts = std::move(*loaded);
        return {};
    };
    const auto adopt = [this, connections, facts](const Done& done) {
        if (!done) {
            m_state->steps.clear();
            emit failed(wording()(done.error()));
            return;
        }
        m_state->factsReader->drop();
        // Closing a connection may write, so a worker lets go of the old ones.
        m_state->readers.start([old = std::exchange(m_state->connections, connections)] {});
        adoptFacts(*facts);
        emit opened();
        emit changed();
    };
    m_state->steps.push_back({tr("Opening the case"), look, adopt});
    // A case that is read-only, or locked by another import, can still be read: so this step may fail in silence.
    m_state->steps.push_back({tr("Bringing the case up to date"),
                              [](const std::string& opened, WriteProgress& progress) {
                                  return withWriter(opened, progress,
                                                    [](CaseWriter& writer) { return writer.change(); });
                              },
                              [this](const Done&) { announceChange(); }});
    startNextStep();
}

QString OpenCase::path() const {
    return m_state->connections ? toQString(m_state->connections->path()) : QString();
}

QString OpenCase::name() const {
    if (facts().madeUp)
        return tr("Demo");
    if (path() == toQString(defaultCasePath()))
        return tr("Default case");
    return wording().name(NameKind::Job, QFileInfo(path()).completeBaseName().toStdString());
}

const OpenCase::Facts& OpenCase::facts() const {
    return m_state->facts;
}

const Wording& OpenCase::wording() const {
    return m_state->wording;
}

void OpenCase::setDisguise(Wording::Disguise disguise) {
    m_state->wording.setDisguise(std::move(disguise));
    emit changed();
}

void OpenCase::write(const QString& title, std::function<Done(CaseWriter&)> work, std::function<void()> then) {
    const auto run = [work = std::move(work)](const std::string& path, WriteProgress& progress) -> Done {
        if (path.empty())
            return std::unexpected(Message::tr("No case is open. Choose File > New case first."));
        const Done done = withWriter(path, progress, work);
        return progress.walk.cancelled ? std::unexpected(Message()) : done;
    };
    const auto finish = [this, then = std::move(then)](const Done& done) {
        announceChange();
        if (!done && !done.error().empty())
            emit failed(wording()(done.error()));
        else if (done && then)
            then();
    };
    m_state->steps.push_back({title, run, finish});
    startNextStep();
}

void OpenCase::edit(std::function<void(Database&)> work) {
    write(tr("Saving"), [work = std::move(work)](CaseWriter& writer) { return writer.change(work); });
}

void OpenCase::cancelWrites() {
    m_state->steps.resize(m_state->progress ? 1 : 0);
    if (m_state->progress)
        m_state->progress->walk.cancelled = true;
}

std::optional<OpenCase::Progress> OpenCase::progress() const {
    if (!m_state->progress)
        return std::nullopt;
    const WriteProgress& now = *m_state->progress;
    return Progress{m_state->steps.front().title,
                    now.walk.doneBytes,
                    now.walk.totalBytes,
                    now.files,
                    now.analysing,
                    now.walk.cancelled};
}

bool OpenCase::idle() const {
    return m_state->reads == 0 && m_state->steps.empty();
}

void OpenCase::startNextStep() {
    if (m_state->progress || m_state->steps.empty())
        return;
    m_state->progress = std::make_shared<WriteProgress>();
    m_state->announcedRevision = 0;
    m_state->watch.start();
    const auto finish = [this](const Done& done) {
        const WriteStep step = std::move(m_state->steps.front());
        m_state->steps.pop_front();
        m_state->progress.reset();
        m_state->watch.stop();
        step.finish(done);
        startNextStep();
        emit progressed();
    };
    m_state->writer.start(
        [this, finish, run = m_state->steps.front().run, progress = m_state->progress, file = path().toStdString()] {
            const Done done = orFailure([&] { return run(file, *progress); });
            QMetaObject::invokeMethod(this, [finish, done] { finish(done); }, Qt::QueuedConnection);
        });
}

void OpenCase::watchWriter() {
    emit progressed();
    // Pages get to finish loading one revision before the next makes it stale.
    constexpr qint64 pauseMs = 800;
    const std::int64_t revision = m_state->progress ? m_state->progress->revision.load() : 0;
    if (revision > m_state->announcedRevision && m_state->reads == 0 && m_state->sinceAnnounced.hasExpired(pauseMs)) {
        m_state->announcedRevision = revision;
        announceChange();
    }
}

void OpenCase::announceChange() {
    m_state->sinceAnnounced.restart();
    m_state->factsReader->ask(loadFacts, [this](Facts facts) {
        adoptFacts(std::move(facts));
        emit changed();
    });
}

void OpenCase::adoptFacts(Facts facts) {
    setShownZone(*facts.zone);
    m_state->facts = std::move(facts);
}

void OpenCase::read(std::shared_ptr<ReadTicket> ticket, std::function<std::function<void()>(Database&)> work) {
    if (!m_state->connections)
        return;
    ++m_state->reads;
    m_state->readers.start([this, ticket = std::move(ticket), work = std::move(work), from = m_state->connections] {
        std::expected<std::function<void()>, Message> answer;
        if (!ticket->dropped)
            answer = readFrom(*from, *ticket, work);
        const auto deliver = [this, ticket, answer = std::move(answer), source = std::weak_ptr(from)] {
            --m_state->reads;
            if (ticket->dropped || source.lock() != m_state->connections)
                return;
            if (answer)
                (*answer)();
            else
                emit failed(wording()(answer.error()));
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void CaseReader::drop() {
    const std::shared_ptr<ReadTicket> ticket = std::exchange(m_ticket, nullptr);
    if (!ticket)
        return;
    ticket->dropped = true;
    const std::scoped_lock lock(ticket->mutex);
    for (Database* database : ticket->running)
        database->interrupt();
}

void CaseReader::start(std::function<std::function<void()>(Database&)> work) {
    if (!m_ticket)
        m_ticket = std::make_shared<ReadTicket>();
    m_case.read(m_ticket, std::move(work));
}

} // namespace plumbline::ui
