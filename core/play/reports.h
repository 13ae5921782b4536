#pragma once

#include "core/play/pins.h"
#include "core/play/trace.h"

namespace chicane {

struct NamedTrace {
    QString name;
    const Trace* trace = nullptr;
};

// In the tables, text that a spreadsheet would take for a formula has an apostrophe put before it.

QByteArray telemetryTable(const QList<NamedTrace>& runs);
QByteArray pinTable(const QList<Pin>& pins);

/// One page with its pictures inside it, and no script.
QByteArray pinPage(const QString& project, const QList<Pin>& pins, const PinFolder& folder);

} // namespace chicane
