#include "app/exchange/game_folders.h"

#include "app/dialogs/system_dialogs.h"
#include "core/formats/sage/sage_formats.h"

#include <QSettings>

namespace chicane {
namespace {

constexpr auto gameFoldersKey = "gameFolders";

} // namespace

QStringList GameFolders::folders()
{
    return QSettings().value(gameFoldersKey).toStringList();
}

QStringList GameFolders::present()
{
    QStringList there = folders();
    there.removeIf([](const QString& folder) { return !QFileInfo::exists(folder); });
    return there;
}

void GameFolders::store(const QStringList& folders)
{
    QSettings().setValue(gameFoldersKey, folders);
    emit changed();
}

void GameFolders::add(const QString& folder)
{
    QStringList known = folders();
    known.prepend(QDir(folder).absolutePath());
    known.removeDuplicates();
    store(known);
    emit requested();
    applyFolders();
}

void GameFolders::remove(int index)
{
    QStringList known = folders();
    known.removeAll(known.value(index));
    store(known);
}

void GameFolders::useRoads(const QString& path)
{
    apply({.roads = path, .folders = present()});
}

void GameFolders::applyFolders()
{
    apply({.folders = present()});
}

void GameFolders::chooseFolder()
{
    askForFolder(tr("Choose a game or mod folder"), folders().value(0), [this](const QString& folder) { add(folder); });
}

void GameFolders::chooseRoads()
{
    askForFile({QFileDialog::AcceptOpen, tr("Choose a Roads.ini"), folders().value(0), {tr("INI files (*.ini)")}},
               [this](const QString& path) { useRoads(path); });
}

void GameFolders::chooseTextures()
{
    askForFolder(tr("Choose a folder of textures"), folders().value(0),
                 [this](const QString& folder) { apply({.textures = folder}); });
}

void GameFolders::apply(GameFiles files)
{
    m_job.run(
        tr("Looking for road types and textures"),
        [document = m_editor.committed(), files = std::move(files)](const Progress& progress) {
            return withGameFiles({document}, files, progress);
        },
        [this](const Result<Import>& applied) {
            if (!applied) {
                emit failed(tr("The project was not changed"), applied.error().message);
                return;
            }
            const auto changes =
                applied->document.all<RoadType>().changesSince(m_editor.committed().all<RoadType>()).size();
            if (m_editor.apply(tr("Use game files"), applied->document))
                m_prompt.show({.title = tr("Road types changed or added: %1").arg(changes),
                               .lines = applied->notes,
                               .onlyTells = true});
        });
}

} // namespace chicane
