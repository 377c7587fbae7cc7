#include "ui/widgets/SaveDialog.h"

#include <QFileDialog>
#include <QSettings>

namespace plumbline::ui {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter) {
    QSettings settings;
    const QDir folder(settings.value("exportFolder", QDir::homePath()).toString());
    QFileDialog dialog(parent->window(), title, folder.filePath(suggestedName), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    settings.setValue("exportFolder", QFileInfo(path).path());
    return path;
}

} // namespace plumbline::ui
