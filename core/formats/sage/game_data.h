#pragma once

#include "core/formats/format.h"
#include "core/formats/sage/game_folder.h"
#include "core/formats/sage/roads_ini.h"

namespace chicane::sage {

/// The road definitions and textures that a user has pointed at, and those that lie with the file being opened.
class GameData {
public:
    /// `opened` is the path of that file, if there is one.
    static Result<GameData> open(const GameFiles& files, const QString& opened, const Progress& progress);

    /// Reads the INI file that was named, or else the first folder's that has one.
    Status readDefinitions();
    /// Adds the types of map.ini and solo.ini, which cannot replace any.
    void readMapDefinitions();

    /// The path of the image that an INI file means by this name, or an empty one.
    QString findTexture(const QString& name) const;

    RoadsIni ini;
    QStringList notes;

private:
    Status addFolder(const QString& path, const Progress& progress);
    Status addSurroundingsOf(const QString& file, const Progress& progress);
    Status readIni(const QString& path, RoadsIni& into);
    QString findFirst(const QStringList& candidates) const;

    QString m_namedIni;
    QString m_opened;
    QStringList m_paths;
    std::vector<GameFolder> m_folders;
};

} // namespace chicane::sage
