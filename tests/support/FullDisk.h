#pragma once

#include <QProcess>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>

namespace plumbline::test {

/// The process, once started, finds the disk full when a file reaches `bytes`, and says so in English.
inline void fillDiskAt(QProcess& process, qint64 bytes) {
    process.setChildProcessModifier([most = static_cast<rlim_t>(bytes)] {
        const rlimit fileBytes{most, most};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &fileBytes);
    });
    process.setEnvironment(QProcess::systemEnvironment() << "LC_ALL=C.UTF-8" << "LANGUAGE=en");
}

} // namespace plumbline::test
#endif
