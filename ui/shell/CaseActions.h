#pragma once

#include "core/base/Scratch.h"
#include "ui/pages/Page.h"

namespace plumbline::ui {

class Banners;

/// The cases that were open lately and still exist, the latest first.
QStringList recentCases();

/// All the ways to fill or change the open case.
class CaseActions : public QObject {
    Q_OBJECT
public:
    /// `scratch` holds the demo's case, so it must outlive the workspace.
    CaseActions(Workspace& workspace, Banners& banners, const ScratchFolder& scratch, QWidget* window);

    void importPaths(const QStringList& paths);
    /// For what is dropped or chosen: opens a case file, and asks before adding to a case that has data.
    void offer(const QStringList& paths);
    void openDemo();
    /// Imports the query profile on the clipboard, and opens it.
    void paste();

    void chooseFiles();
    void chooseFolder();
    void chooseCase();
    void newCase();
    void saveCopy();

private:
    void importThen(const QStringList& paths, std::function<void(const std::vector<ImportId>&)> then);
    void reportOn(const std::vector<ImportId>& imports);
    void rememberCase() const;
    QString unusedScratchFolder();

    Workspace& m_workspace;
    Banners& m_banners;
    const ScratchFolder& m_scratch;
    int m_scratchFolders = 0;
    QWidget* m_window;
    CaseReader m_reader;
};

} // namespace plumbline::ui
