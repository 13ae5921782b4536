#pragma once

#include "core/geometry/dice.h"
#include "core/stage/bends.h"

#include <QStringList>

namespace chicane {

/// A project from the rows of a bend list, such as "20,120,30\n120,300,0".
Document fromBendRows(const QByteArray& rows);

/// One stage through nodes at these places. A last place equal to the first closes the loop.
Document roadThrough(const std::vector<Vec2>& places, const Corner& corner = {});

Document sampleProject(const QString& name);

/// A file of the corpus of real maps, routes and textures, which is not part of the project. CHICANE_CORPUS names its
/// folder, which is otherwise ../shared/corpus. Empty if it is not there, and the test should then be skipped.
QString corpusFile(const QString& relativePath);

StageId firstStage(const Document& document);
StagePath firstPath(const Document& document);
std::vector<Bend> firstBends(const Document& document);

template <class Record>
Id<Record> nth(const Document& document, qsizetype index)
{
    return std::next(document.all<Record>().begin(), index)->id;
}

/// Adds a cone beside the first stage.
ObjectId addCone(Document& document, double distance, double offset);

QByteArray bytesOf(const Document& document);
/// A path below the root of the checkout.
QString sourcePath(const QString& relative);

QByteArray contentsOf(const QString& path);

/// Some edit that a user could make, or the same document if the one picked was refused.
Document randomEdit(const Document& document, Dice& dice);

} // namespace chicane
