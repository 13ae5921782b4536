#include "app/playtest/saving.h"

#include "app/dialogs/system_dialogs.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"

namespace chicane {

void askAndWrite(Workspace& workspace, const QString& title, const QString& kind, const QString& suggestedName,
                 const std::function<Status(const QString&)>& write)
{
    const QString suffix = QFileInfo(suggestedName).suffix();
    askForFile({QFileDialog::AcceptSave,
                title,
                QDir(workspace.files()->folder()).filePath(suggestedName),
                {QStringLiteral("%1 (*.%2)").arg(kind, suffix)},
                suffix},
               [&workspace, write](const QString& path) {
                   if (const Status written = write(path))
                       workspace.status()->inform(Text::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
                   else
                       emit workspace.files()->failed(Text::tr("Nothing was saved"), written.error().message);
               });
}

} // namespace chicane
