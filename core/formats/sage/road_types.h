#pragma once

#include "core/formats/sage/game_data.h"

// Between SAGE's road definitions and a project's road types.

namespace chicane::sage {

/// Gives the project's types the sizes and textures of their definitions; with `addOthers`, adds the rest.
void applyDefinitions(Import& import, const GameData& game, bool addOthers);

/// The type of a road that has no definition: as the game draws it if there are definitions, or else a guess.
RoadType undefinedRoadType(const QString& name, const GameData& game);

/// A name for each type that an INI file can hold, and that no other has. Bridges' types have none.
QHash<RoadTypeId, QString> definitionNames(const Document& document);

Result<Import> readRoadsIni(const ImportSource& source);
QByteArray writeRoadsIni(const Document& document);
QStringList roadsIniLosses(const Document& document);

} // namespace chicane::sage
