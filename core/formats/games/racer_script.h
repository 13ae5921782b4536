#pragma once

#include "core/formats/format.h"

// A script that replaces the track of the javascript-racer tutorial's page v4.final.html.

namespace chicane {

Result<QByteArray> writeRacerScript(const ExportSource& source);
QStringList racerLosses(const ExportSource& source);

} // namespace chicane
