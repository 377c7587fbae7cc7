#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/TimeZone.h"
#include "core/report/Wording.h"
#include "core/store/window/Inventory.h"

#include <QObject>

#include <expected>

namespace plumbline {
class CaseWriter;
struct WriteProgress;
} // namespace plumbline

namespace plumbline::ui {

struct ReadTicket;

/// The case that the window shows. All of its SQL runs on workers, and all of its signals arrive on the window's
/// thread.
class OpenCase : public QObject {
    Q_OBJECT
public:
    using Done = std::expected<void, Message>;
    /// What the shell needs to know of the case.
    struct Facts {
        CaseSize size;
        bool madeUp = false;
        Thresholds thresholds;
        const TimeZone* zone = TimeZone::named({});
    };
    struct Progress {
        QString title;
        std::int64_t doneBytes = 0;
        std::int64_t totalBytes = 0;
        std::int64_t files = 0;
        bool analysing = false;
        bool cancelled = false;
    };

    OpenCase();
    ~OpenCase() override;

    /// Cancels what is being written, and makes the case if it is missing. If it is refused, the old one stays open.
    /// Writes that are asked for meanwhile go to the new case, or fail with it.
    void open(const QString& path);
    [[nodiscard]] QString path() const;
    /// For people; hidden like any other name.
    [[nodiscard]] QString name() const;
    [[nodiscard]] const Facts& facts() const;

    /// All text from the case goes through this, so that names can be hidden. Copy it for a worker.
    [[nodiscard]] const Wording& wording() const;
    void setDisguise(Wording::Disguise disguise);

    /// Queues `work` for the writer's thread. `title` shows beside the progress bar; `then` follows success.
    void write(const QString& title, std::function<Done(CaseWriter&)> work, std::function<void()> then = {});
    /// A small write, such as a note, in a transaction.
    void edit(std::function<void(Database&)> work);
    /// Stops the running write, and drops the queued ones.
    void cancelWrites();
    /// Absent while nothing is being written.
    [[nodiscard]] std::optional<Progress> progress() const;
    /// No read or write is under way.
    [[nodiscard]] bool idle() const;

signals:
    void opened();
    /// What was read before is out of date: the contents or the wording changed.
    void changed();
    void progressed();
    /// Shown as a banner.
    void failed(const QString& why);

private:
    friend class CaseReader;
    /// `work` returns what to do with its answer on the window's thread.
    void read(std::shared_ptr<ReadTicket> ticket, std::function<std::function<void()>(Database&)> work);
    void startNextStep();
    void watchWriter();
    void announceChange();
    void adoptFacts(Facts facts);

    struct State;
    std::unique_ptr<State> m_state;
};

/// One line of questions to the case: make one a member for each thing that a widget loads.
///
///     m_reader.ask([id](Database& database) { return loadJob(database, id); },
///                  [this](const std::optional<Job>& job) { show(job); });
///
/// `work` runs on a worker inside a Transaction, so it captures values and never `this`. `then` runs on the window's
/// thread, unless a newer question was asked, the reader was destroyed or `work` threw, which shows a banner.
class CaseReader {
public:
    explicit CaseReader(OpenCase& openCase) : m_case(openCase) {}
    CaseReader(const CaseReader&) = delete;
    CaseReader& operator=(const CaseReader&) = delete;
    ~CaseReader() { drop(); }

    template <class Work, class Then> void ask(Work work, Then then) {
        drop();
        askToo(std::move(work), std::move(then));
    }

    /// The same, but earlier questions stay wanted.
    template <class Work, class Then> void askToo(Work work, Then then) {
        start([work = std::move(work), then = std::move(then)](Database& database) mutable -> std::function<void()> {
            auto answer = std::make_shared<decltype(work(database))>(work(database));
            return [answer, then]() mutable { then(std::move(*answer)); };
        });
    }

    /// Drops the answers that are still to come.
    void drop();

private:
    void start(std::function<std::function<void()>(Database&)> work);

    OpenCase& m_case;
    std::shared_ptr<ReadTicket> m_ticket;
};

} // namespace plumbline::ui
