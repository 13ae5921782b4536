#include "core/formats/sage/game_data.h"

#include "core/base/archive.h"
#include "core/base/files.h"

namespace chicane::sage {

Result<GameData> GameData::open(const GameFiles& files, const QString& opened, const Progress& progress)
{
    GameData data;
    data.m_opened = opened;
    const bool namesFolder = QFileInfo(files.roads).isDir() || isArchiveName(files.roads);
    data.m_namedIni = namesFolder ? QString() : files.roads;

    Status status;
    for (const QString& path : QStringList{namesFolder ? files.roads : QString(), files.textures} + files.folders)
        status = status.and_then([&] { return data.addFolder(path, progress); });
    for (const QString& file : {data.m_namedIni, opened})
        status = status.and_then([&] { return data.addSurroundingsOf(file, progress); });
    return status.map([&] { return std::move(data); });
}

Status GameData::addFolder(const QString& path, const Progress& progress)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (path.isEmpty() || m_paths.contains(absolute))
        return {};
    m_paths.append(absolute);
    return GameFolder::open(absolute, notes, progress).map([&](const GameFolder& folder) {
        m_folders.push_back(folder);
    });
}

/// The file's own folder, and the mod or the game that it lies in, as in Maps/name/name.map or Data/INI/Roads.ini.
Status GameData::addSurroundingsOf(const QString& file, const Progress& progress)
{
    if (file.isEmpty())
        return {};
    const QFileInfo stored(fileOnDisk(file));
    if (stored.filePath() != file)
        return addFolder(stored.absolutePath(), progress);

    QDir folder = stored.absoluteDir();
    m_folders.emplace_back(folder.path());
    constexpr int deepestFile = 3;
    for (int level = 0; level < deepestFile && folder.cdUp(); ++level) {
        if (!GameFolder(folder.path()).find("Data/INI/Roads.ini").isEmpty())
            return addFolder(folder.path(), progress);
    }
    return {};
}

QString GameData::findFirst(const QStringList& candidates) const
{
    for (const GameFolder& folder : m_folders) {
        for (const QString& candidate : candidates) {
            if (QString path = folder.find(candidate); !path.isEmpty())
                return path;
        }
    }
    return {};
}

Status GameData::readIni(const QString& path, RoadsIni& into)
{
    if (path.isEmpty())
        return {};
    return readFile(path).and_then([&](const QByteArray& bytes) -> Status {
        const Result<QStringList> warnings = into.read(bytes);
        if (!warnings)
            return failure(aboutFile(path, warnings.error()));
        for (const QString& warning : *warnings)
            notes.append(aboutFile(path, {warning}).message);
        return {};
    });
}

Status GameData::readDefinitions()
{
    if (!m_namedIni.isEmpty())
        return readIni(m_namedIni, ini);
    return readIni(findFirst({"Data/INI/Default/Roads.ini"}), ini).and_then([&] {
        return readIni(findFirst({"Data/INI/Roads.ini", "Roads.ini"}), ini);
    });
}

void GameData::readMapDefinitions()
{
    const GameFolder folder(m_opened.isEmpty() ? QString() : QFileInfo(m_opened).absolutePath());
    for (const QString name : {"map.ini", "solo.ini"}) {
        RoadsIni own;
        if (const Status read = readIni(folder.find(name), own); !read) {
            notes.append(read.error().message);
            continue;
        }
        for (const RoadDefinition& road : std::as_const(own.roads)) {
            if (!ini.find(road.name))
                ini.roads.append(road);
        }
    }
}

QString GameData::findTexture(const QString& name) const
{
    QStringList places;
    for (const GameFolder& folder : m_folders) {
        for (const QString& language : folder.dataFolders())
            places.append(QStringLiteral("Data/%1/Art/Textures/").arg(language));
    }
    places += {"Art/Textures/", "Textures/", QStringLiteral("Art/CompiledTextures/%1/").arg(name.left(2)), ""};

    // INI files say .tga of the stock textures, which are DDS. The game takes no PNG, but artists work in it.
    const QString stem = name.contains(u'.') ? name.section(u'.', 0, -2) : name;
    for (const QString& file : QStringList{stem + ".dds", name, stem + ".png"}) {
        QStringList candidates;
        for (const QString& place : std::as_const(places))
            candidates.append(place + file);
        if (QString path = findFirst(candidates); !path.isEmpty())
            return path;
    }
    return {};
}

} // namespace chicane::sage
