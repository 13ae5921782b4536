#include "app/art/linked_files.h"

#include "app/art/library_links.h"
#include "app/dialogs/system_dialogs.h"
#include "app/workspace/workspace.h"
#include "core/art/assets.h"

namespace chicane {

LinkedFiles::LinkedFiles(Workspace& workspace, LibraryLinks& libraries, QObject* parent)
    : StoredRows({"name", "path", "problem", "isLibrary"}, parent), m_workspace(workspace), m_libraries(libraries)
{
    connect(&libraries, &LibraryLinks::changed, this, &LinkedFiles::refresh);
}

void LinkedFiles::refresh()
{
    const TextureStore& textures = m_workspace.textures();
    QList<QVariantList> rows;
    m_problems = 0;
    const auto addRow = [&](const Asset& file, const QString& problem, bool isLibrary) {
        const QString path = QDir::toNativeSeparators(file.path);
        rows.append({QFileInfo(file.path).fileName(), path, QString(problem).remove(path + ": "), isLibrary});
        m_problems += problem.isEmpty() ? 0 : 1;
    };
    m_lostImages.clear();
    for (const QString& path :
         textures.problems().isEmpty() ? QStringList() : imageFilesOf(m_workspace.editor().committed())) {
        if (const QString problem = textures.problemWith({path}); !problem.isEmpty()) {
            m_lostImages.append({path});
            addRow({path}, problem, false);
        }
    }
    for (const Asset& library : m_libraries.files())
        addRow(library, m_libraries.problemWith(library), true);
    setRows(rows);
    emit refreshed();
}

void LinkedFiles::relink(int row)
{
    if (!hasRow(row))
        return;
    if (row >= m_lostImages.size()) {
        m_libraries.chooseAndLink(m_libraries.files().value(row - m_lostImages.size()));
        return;
    }
    askForImage(m_workspace.files()->folder(), [this, lost = m_lostImages[row]](const QString& path) {
        Editor& editor = m_workspace.editor();
        if (const Result<QImage> image = loadImage({path}))
            editor.apply(tr("Relink image"), relinkImage(editor.committed(), lost.path, path));
        else
            emit m_workspace.files()->failed(tr("The image was not relinked"), image.error().message);
    });
}

void LinkedFiles::unlink(int row)
{
    if (!hasRow(row))
        return;
    m_libraries.unlink(m_libraries.files().value(row - m_lostImages.size()));
}

void LinkedFiles::collect()
{
    ProjectFiles& project = *m_workspace.files();
    if (project.path().isEmpty()) {
        project.saveAs([this] { collect(); });
        return;
    }
    const Collection collection = collectAssets(m_workspace.editor().committed(), project.path());
    m_workspace.editor().apply(tr("Collect assets"), collection.document);
    if (!collection.failures.isEmpty())
        emit project.failed(tr("Some images were not collected"), collection.failures.mid(0, 12).join(u'\n'));
    m_workspace.status()->inform(tr("Images copied beside the project: %1").arg(collection.copied));
}

} // namespace chicane
