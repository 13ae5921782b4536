#include "core/formats/junit.h"

#include <QXmlStreamWriter>

#include <algorithm>

namespace chicane {

QByteArray junitReport(const QString& suite, const QList<JUnitCase>& cases)
{
    const auto failures =
        std::count_if(cases.begin(), cases.end(), [](const JUnitCase& one) { return !one.failure.isEmpty(); });
    QString text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", suite);
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", QString::number(failures));
    xml.writeAttribute("errors", "0");
    for (const JUnitCase& one : cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", suite);
        xml.writeAttribute("name", one.name);
        if (!one.failure.isEmpty()) {
            xml.writeStartElement("failure");
            xml.writeAttribute("message", one.failure);
            xml.writeCharacters(one.details);
            xml.writeEndElement();
        } else if (!one.details.isEmpty()) {
            xml.writeTextElement("system-out", one.details);
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return text.toUtf8();
}

} // namespace chicane
