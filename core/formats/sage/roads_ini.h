#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace chicane::sage {

/// A Road block. The width is in SAGE's units.
struct RoadDefinition {
    QString name;
    QString texture = {};
    double width = 0;
    double widthInTexture = 0;

    bool operator==(const RoadDefinition&) const = default;
};

/// A Bridge block, which is only kept.
struct BridgeDefinition {
    QString name;
    QString text;

    bool operator==(const BridgeDefinition&) const = default;
};

/// What one or more INI files define. It is read more leniently than the game does.
struct RoadsIni {
    static constexpr qsizetype largestFile = 16 << 20;
    static constexpr qsizetype mostDefinitions = 2000;

    QList<RoadDefinition> roads;
    QList<BridgeDefinition> bridges;

    /// Adds a file's Road and Bridge blocks; one that repeats a name takes the earlier one's place. Returns what the
    /// game would reject or read otherwise, by line.
    Result<QStringList> read(const QByteArray& bytes);

    /// Null if there is none.
    const RoadDefinition* find(const QString& road) const;
};

/// A file that the game takes. Names must be as iniToken() leaves them, and `bridges` is the text of whole blocks.
QByteArray iniBytes(const QList<RoadDefinition>& roads, const QString& bridges);

/// `name` with _ for each letter that cannot be part of a name in an INI file.
QString iniToken(const QString& name);

} // namespace chicane::sage
