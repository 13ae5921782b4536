#pragma once

#include "core/base/text.h"

#include <QSet>
#include <QStringList>

namespace chicane::sage {

/// Adds `sentence` with the first few of `names` for its %1, unless there are none.
void addNote(QStringList& notes, const QString& sentence, QStringList names);

/// Adds `sentence` with the count for its %1, unless that is 0.
void addNote(QStringList& notes, const QString& sentence, qsizetype count);

/// `wanted`, with a number after it if it is taken already. The result is then taken too.
QString claimName(QSet<QString>& taken, const QString& wanted);

} // namespace chicane::sage
