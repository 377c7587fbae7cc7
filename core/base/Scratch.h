#pragma once

#include <QTemporaryDir>

#include <memory>

namespace plumbline {

/// A private temporary folder. What it holds is not redacted, so it must not outlive the program: all such folders lie
/// in one, which `guardScratch` looks after.
class ScratchFolder {
public:
    ScratchFolder();

    [[nodiscard]] bool isValid() const { return m_folder.isValid(); }
    [[nodiscard]] QString errorString() const { return m_folder.errorString(); }
    [[nodiscard]] QString path() const { return m_folder.path(); }
    [[nodiscard]] QString filePath(const QString& name) const { return m_folder.filePath(name); }

    struct Root;

private:
    std::shared_ptr<Root> m_root;
    QTemporaryDir m_folder;
};

/// Call at the start of a program. Removes the scratch folders of programs that were killed, and has every signal that
/// would end this one remove its own first.
void guardScratch();

} // namespace plumbline
