#include "core/base/Scratch.h"

#include <QDir>
#include <QLockFile>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

#ifdef Q_OS_UNIX
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace plumbline {
namespace {

constexpr QLatin1String rootPrefix("plumbline-scratch-");
constexpr QLatin1String lockName("/lock");

/// The root's path, and the name that it gets before it is removed, as a signal handler may read them.
struct RootPaths {
    std::array<char, 4096> current{};
    std::array<char, 4096> doomed{};
    std::atomic<bool> exists = false;
};
RootPaths rootPaths;

void removeRootsOfKilledPrograms() {
    const QFileInfoList roots =
        QDir::temp().entryInfoList({rootPrefix + u'*'}, QDir::Dirs | QDir::NoSymLinks | QDir::Writable);
    for (const QFileInfo& root : roots)
        // The lock of a program that is still running cannot be removed.
        if (QLockFile(root.filePath() + lockName).removeStaleLockFile())
            QDir(root.filePath()).removeRecursively();
}

#ifdef Q_OS_UNIX
/// A handler may not allocate, so it leaves the walk through the folder to rm.
extern "C" void removeRootAndEnd(int signal) {
    // Once it is renamed, the other threads can make nothing new in it.
    if (rootPaths.exists && std::rename(rootPaths.current.data(), rootPaths.doomed.data()) == 0) {
        // fork would run handlers that take the allocator's locks.
        const pid_t child = vfork();
        if (child == 0) {
            execl("/bin/rm", "rm", "-rf", "--", rootPaths.doomed.data(), nullptr);
            _exit(1);
        }
        waitpid(child, nullptr, 0);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void removeRootAtSignals() {
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGUSR1, SIGSEGV,
                             SIGUSR2, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU, SIGXFSZ, SIGVTALRM, SIGPROF, SIGSYS}) {
        struct sigaction action{};
        // A signal that is ignored, as under nohup, or that a sanitizer handles, stays so.
        if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL)
            continue;
        action.sa_handler = removeRootAndEnd;
        sigfillset(&action.sa_mask);
        sigaction(signal, &action, nullptr);
    }
}
#endif

} // namespace

struct ScratchFolder::Root {
    Root() : folder(QDir::temp().absoluteFilePath(rootPrefix + "XXXXXX")), lock(folder.path() + lockName) {
        if (!folder.isValid())
            return;
        const QByteArray path = QFile::encodeName(folder.path());
        qstrncpy(rootPaths.current.data(), path.constData(), rootPaths.current.size());
        qstrncpy(rootPaths.doomed.data(), (path + "-ended").constData(), rootPaths.doomed.size());
        rootPaths.exists = true;
        lock.tryLock();
    }

    static std::shared_ptr<Root> shared() {
        static std::mutex mutex;
        static std::weak_ptr<Root> known;
        const std::scoped_lock guard(mutex);
        std::shared_ptr<Root> root = known.lock();
        if (!root)
            known = root = std::make_shared<Root>();
        return root;
    }

    QTemporaryDir folder;
    QLockFile lock;
};

// Without a root, the folder fails as the root did, and has the same reason.
ScratchFolder::ScratchFolder()
    : m_root(Root::shared()),
      m_folder(m_root->folder.isValid() ? m_root->folder.filePath("XXXXXX") : QDir::temp().filePath(rootPrefix)) {}

void guardScratch() {
    removeRootsOfKilledPrograms();
#ifdef Q_OS_UNIX
    removeRootAtSignals();
#endif
}

} // namespace plumbline
