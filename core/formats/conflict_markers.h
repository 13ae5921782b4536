#pragma once

#include <QByteArray>
#include <QStringList>

#include <optional>

namespace chicane {

/// One text from two versions of a project file whose records are in the same order, with git's markers around the
/// lines that differ. It is JSON again whichever side of each conflict is kept.
QByteArray withConflictMarkers(const QByteArray& ours, const QByteArray& theirs);

/// A text with git's conflict markers, taken apart.
struct ConflictSides {
    QByteArray ours;
    QByteArray theirs;
    QStringList summary; ///< The first lines between markers, with their numbers, to show to the user.
};

/// None unless it has markers and they are complete.
std::optional<ConflictSides> sidesOfConflicts(const QByteArray& text);

} // namespace chicane
