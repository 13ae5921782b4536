#include "core/play/reports.h"

#include "core/base/text.h"
#include "core/formats/pictures.h"

namespace chicane {
namespace {

QString textCell(QString text)
{
    if (!text.trimmed().isEmpty() && QStringView(u"=+-@").contains(text.trimmed().front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

/// With the mark by which spreadsheets know UTF-8.
QByteArray tableOf(const QStringList& rows)
{
    return "\xef\xbb\xbf" + (rows.join("\r\n") + "\r\n").toUtf8();
}

QString severityOf(const Pin& pin)
{
    return std::array{"Minor", "Major", "Blocker"}.at(size_t(pin.severity));
}

QString statusOf(const Pin& pin)
{
    return pin.fixed ? "Fixed" : "Open";
}

QString sectionFor(const Pin& pin, const PinFolder& folder)
{
    constexpr int widestPicture = 960;
    QImage picture(folder.picturePath(pin), "PNG");
    if (picture.width() > widestPicture)
        picture = picture.scaledToWidth(widestPicture, Qt::SmoothTransformation);
    const QString title = QStringLiteral("%1 · %2 · %3 at %4 m")
                              .arg(statusOf(pin), severityOf(pin), pin.stageName, roundedNumber(pin.distance, 0));
    const QString details = QStringLiteral("East %1, north %2 · %3 · %4")
                                .arg(roundedNumber(pin.anchor.position.x, 1), roundedNumber(pin.anchor.position.y, 1),
                                     pin.made.toString(Qt::ISODate), pin.name);
    const QString image = picture.isNull() ? QString()
                                           : QStringLiteral(R"(<img alt="" src="data:image/png;base64,%1">)")
                                                 .arg(QString::fromLatin1(pngOf(picture).toBase64()));
    return QStringLiteral("<section class=\"%1\"><h2>%2</h2><p>%3</p>%4<small>%5</small></section>\n")
        .arg(pin.fixed ? "fixed" : "open", title.toHtmlEscaped(), pin.note.toHtmlEscaped(), image,
             details.toHtmlEscaped());
}

} // namespace

QByteArray telemetryTable(const QList<NamedTrace>& runs)
{
    QStringList rows{"run,seconds,distance,x,y,speed,steering,offset,frameMilliseconds,offRoad,crashes"};
    for (const NamedTrace& run : runs) {
        for (const Trace::Sample& at : run.trace->samples()) {
            QStringList cells{textCell(run.name)};
            for (const double value :
                 {at.seconds, at.distance, at.position.at.x, at.position.at.y, at.speed, at.steering, at.offset,
                  at.frameMilliseconds, at.offRoad ? 1.0 : 0.0, double(at.crashes)})
                cells.append(roundedNumber(value, 3));
            rows.append(cells.join(u','));
        }
    }
    return tableOf(rows);
}

QByteArray pinTable(const QList<Pin>& pins)
{
    QStringList rows{"pin,made,status,severity,stage,distance,x,y,note"};
    for (const Pin& pin : pins)
        rows.append(QStringList{textCell(pin.name), pin.made.toString(Qt::ISODate), textCell(statusOf(pin)),
                                textCell(severityOf(pin)), textCell(pin.stageName), roundedNumber(pin.distance, 1),
                                roundedNumber(pin.anchor.position.x, 1), roundedNumber(pin.anchor.position.y, 1),
                                textCell(pin.note)}
                        .join(u','));
    return tableOf(rows);
}

QByteArray pinPage(const QString& project, const QList<Pin>& pins, const PinFolder& folder)
{
    QList<Pin> sorted = pins;
    std::stable_sort(sorted.begin(), sorted.end(), [](const Pin& a, const Pin& b) {
        return std::pair(a.fixed, b.severity) < std::pair(b.fixed, a.severity);
    });
    QString page = QStringLiteral(R"(<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%1</title>
<style>
body { font: 16px sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
section { border-left: 4px solid #d9483b; margin: 2rem 0; padding-left: 1rem }
.fixed { border-color: #3f9d55 }
p { white-space: pre-wrap; overflow-wrap: anywhere }
img { display: block; max-width: 100%; margin-bottom: .5rem }
</style>
<h1>%1</h1>
)")
                       .arg(QStringLiteral("Bug pins of %1").arg(project).toHtmlEscaped());
    for (const Pin& pin : sorted)
        page += sectionFor(pin, folder);
    return page.toUtf8();
}

} // namespace chicane
