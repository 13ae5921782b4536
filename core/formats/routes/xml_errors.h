#pragma once

#include "core/base/files.h"
#include "core/base/result.h"
#include "core/base/text.h"

#include <QXmlStreamReader>

namespace chicane {

/// The reader's error, with its line.
inline Error errorOf(const QXmlStreamReader& xml)
{
    QString cause = xml.errorString();
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        cause = Text::tr("the file is cut off");
    else if (xml.error() != QXmlStreamReader::CustomError)
        cause = Text::tr("not valid XML: %1").arg(cause);
    return onLine(xml.lineNumber(), cause);
}

} // namespace chicane
