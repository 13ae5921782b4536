#include "core/formats/sage/roads_ini.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>

namespace chicane::sage {
namespace {

constexpr qsizetype longestIniLine = 1027;
constexpr qsizetype mostIniWarnings = 20;

/// The first three tokens, before any comment; no line that matters has more. One in quotes may hold spaces.
QStringList tokensOf(QStringView line)
{
    const auto parts = [](QChar letter) { return letter <= u' ' || letter == u'='; };
    for (const QStringView comment : {u";", u"//"}) {
        if (const qsizetype start = line.indexOf(comment); start >= 0)
            line.truncate(start);
    }
    QStringList tokens;
    for (const auto* at = line.begin(); tokens.size() < 3;) {
        at = std::find_if_not(at, line.end(), parts);
        if (at == line.end())
            break;
        const bool inQuotes = *at == u'"';
        const auto* start = inQuotes ? at + 1 : at;
        at = inQuotes ? std::find(start, line.end(), u'"') : std::find_if(start, line.end(), parts);
        tokens.append(QStringView(start, at).toString());
        at += inQuotes && at != line.end() ? 1 : 0;
    }
    return tokens;
}

class IniReader {
public:
    explicit IniReader(RoadsIni& ini) : m_ini(ini) {}

    Result<QStringList> read(QString text)
    {
        text.replace("\r\n", "\n").replace(u'\r', u'\n');
        for (const QStringView line : qTokenize(text, u'\n')) {
            ++m_line;
            readLine(line);
            if (std::max(m_ini.roads.size(), m_ini.bridges.size()) > RoadsIni::mostDefinitions)
                return failure(atLine(Text::tr("more than %1 types are defined").arg(RoadsIni::mostDefinitions)));
        }
        const bool mayBeWhole = m_road && m_fields.size() == 3 && text.endsWith(u'\n');
        if ((m_road || m_bridge) && !mayBeWhole)
            return failure(atLine(Text::tr("the file is cut off: %1 has no End").arg(quoted(blockName()))));
        closeWithoutEnd();
        return m_warnings;
    }

private:
    QString blockName() const { return m_road ? m_road->name : m_bridge->name; }
    QString atLine(const QString& text) const { return onLine(m_line, text).message; }

    void warn(const QString& text)
    {
        if (m_warnings.size() < mostIniWarnings)
            m_warnings.append(atLine(text));
    }

    bool isKeyword(const QString& token, QStringView keyword)
    {
        const bool same = token.compare(keyword, Qt::CaseInsensitive) == 0;
        if (same && token != keyword)
            warn(Text::tr("the game takes %1 only as %2").arg(quoted(token), quoted(keyword)));
        return same;
    }

    /// Other blocks nest unpredictably, so their lines are skipped one by one.
    void readLine(QStringView line)
    {
        const QStringList tokens = tokensOf(line);
        if (line.size() > longestIniLine)
            warn(Text::tr("the game takes no line of more than %1 bytes").arg(longestIniLine));
        if (tokens.size() > 1 && isKeyword(tokens[0], u"Road")) {
            closeWithoutEnd();
            const RoadDefinition* defaults = m_ini.find("DefaultRoad");
            m_road = defaults ? *defaults : RoadDefinition();
            m_road->name = tokens[1];
        } else if (tokens.size() > 1 && isKeyword(tokens[0], u"Bridge")) {
            closeWithoutEnd();
            m_bridge = {tokens[1], QStringLiteral("Bridge %1\n").arg(iniToken(tokens[1]))};
        } else if (tokens.value(0).compare(u"End", Qt::CaseInsensitive) == 0) {
            close();
        } else if (tokens.size() == 3 && tokens[0] == u"#define") {
            m_macros.insert(tokens[1], tokens[2]);
        } else if (m_bridge) {
            m_bridge->text.append(line).append(u'\n');
        } else if (m_road && !tokens.isEmpty()) {
            readField(tokens[0], m_macros.value(tokens.value(1), tokens.value(1)));
        }
    }

    void readField(const QString& field, const QString& value)
    {
        if (isKeyword(field, u"Texture")) {
            m_road->texture = value;
        } else if (isKeyword(field, u"RoadWidth")) {
            readNumber(value, m_road->width);
        } else if (isKeyword(field, u"RoadWidthInTexture")) {
            readNumber(value, m_road->widthInTexture);
        } else {
            warn(Text::tr("a Road has no field %1").arg(quoted(field)));
            return;
        }
        m_fields.insert(field.toLower());
    }

    void readNumber(const QString& value, double& number)
    {
        static const QRegularExpression decimal(R"(^[+-]?(\d+([.,]\d+|\.)?|[.,]\d+)([eE][+-]?\d+)?)");
        QString digits = decimal.match(value).captured();
        if (digits.contains(u','))
            warn(Text::tr("%1 is read with a decimal comma, but the game needs a point").arg(quoted(value)));
        bool isNumber = false;
        const double read = digits.replace(u',', u'.').toDouble(&isNumber);
        if (isNumber)
            number = read;
        else
            warn(Text::tr("%1 is not a number").arg(quoted(value)));
    }

    /// Without a single field, what looked like a block was a line of prose.
    void closeWithoutEnd()
    {
        if (m_road || m_bridge)
            warn(Text::tr("%1 has no End").arg(quoted(blockName())));
        if (m_fields.isEmpty())
            m_road.reset();
        close();
    }

    void close()
    {
        if (m_road)
            define(m_ini.roads, *m_road);
        if (m_bridge)
            define(m_ini.bridges, {m_bridge->name, m_bridge->text + "End\n"});
        m_road.reset();
        m_bridge.reset();
        m_fields.clear();
    }

    template <class Definition>
    void define(QList<Definition>& all, const Definition& definition)
    {
        const auto earlier = std::find_if(all.begin(), all.end(),
                                          [&](const Definition& known) { return known.name == definition.name; });
        if (earlier != all.end())
            warn(Text::tr("%1 is defined again, which Generals and Zero Hour refuse").arg(quoted(definition.name)));
        (earlier == all.end() ? all.emplaceBack() : *earlier) = definition;
    }

    RoadsIni& m_ini;
    qsizetype m_line = 0;
    std::optional<RoadDefinition> m_road;
    std::optional<BridgeDefinition> m_bridge;
    QSet<QString> m_fields;
    QHash<QString, QString> m_macros;
    QStringList m_warnings;
};

QString iniNumber(double value)
{
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

} // namespace

Result<QStringList> RoadsIni::read(const QByteArray& bytes)
{
    if (bytes.size() > largestFile)
        return failure(Text::tr("the file is larger than the limit of %1 MiB").arg(largestFile >> 20));
    // The game's code page is not stated. Latin-1 keeps every byte, so names still match those in maps.
    const auto marked = QStringConverter::encodingForData(bytes);
    const QString text = QStringDecoder(marked.value_or(QStringConverter::Latin1))(bytes);
    if (text.contains(QChar::Null))
        return failure(Text::tr("this is not an INI file: it is not text"));
    Result<QStringList> warnings = IniReader(*this).read(text);
    if (warnings && marked)
        warnings->prepend(Text::tr("the game refuses a file that begins with a byte order mark"));
    return warnings;
}

const RoadDefinition* RoadsIni::find(const QString& road) const
{
    const auto found =
        std::find_if(roads.begin(), roads.end(), [&](const RoadDefinition& known) { return known.name == road; });
    return found == roads.end() ? nullptr : &*found;
}

QByteArray iniBytes(const QList<RoadDefinition>& roads, const QString& bridges)
{
    static const QRegularExpression unwritable(R"([^\x20-\x7e\x80-\xff]|[;"])");
    QString text;
    for (const RoadDefinition& road : roads) {
        const QString texture = QString(road.texture).replace(unwritable, "_").replace("//", "/");
        text += QStringLiteral("Road %1\n  Texture = %2\n  RoadWidth = %3\n  RoadWidthInTexture = %4\nEnd\n\n")
                    .arg(road.name, texture == iniToken(texture) ? texture : u'"' + texture + u'"',
                         iniNumber(road.width), iniNumber(road.widthInTexture));
    }
    return text.append(bridges).replace(u'\n', "\r\n").toLatin1();
}

QString iniToken(const QString& name)
{
    constexpr qsizetype longest = 255;
    static const QRegularExpression unwritable(R"([^\x21-\x7e\x80-\xff]|[;="]|/(?=/))");
    return name.isEmpty() ? QStringLiteral("_") : name.left(longest).replace(unwritable, "_");
}

} // namespace chicane::sage
