#include "core/formats/conflict_markers.h"

#include "core/base/text.h"

#include <QSet>

namespace chicane {
namespace {

QByteArray withoutComma(const QByteArray& line)
{
    return line.endsWith(',') ? line.chopped(1) : line;
}

/// The lines of one side, from first to last.
class SideLines {
public:
    explicit SideLines(const QByteArray& text) : m_lines(text.trimmed().split('\n'))
    {
        for (const QByteArray& line : std::as_const(m_lines))
            m_all.insert(withoutComma(line));
    }

    bool atEnd() const { return m_next == m_lines.size(); }
    const QByteArray& next() const { return m_lines[m_next]; }
    QByteArray take() { return m_lines[m_next++]; }

    QByteArrayList takeThoseNotIn(const SideLines& other)
    {
        QByteArrayList own;
        while (!other.m_all.contains(withoutComma(next())))
            own.append(take());
        return own;
    }

private:
    QByteArrayList m_lines;
    QSet<QByteArray> m_all;
    qsizetype m_next = 0;
};

} // namespace

QByteArray withConflictMarkers(const QByteArray& ours, const QByteArray& theirs)
{
    SideLines our(ours);
    SideLines their(theirs);
    QByteArrayList out;
    for (; !our.atEnd(); out.append(our.take()), their.take()) {
        QByteArrayList ourOwn = our.takeThoseNotIn(their);
        QByteArrayList theirOwn = their.takeThoseNotIn(our);
        if (ourOwn.isEmpty() && theirOwn.isEmpty())
            continue;
        // At the end of a table, whether the record before needs a comma depends on the side that is kept.
        if (our.next().startsWith(']') && out.back().startsWith('{')) {
            out.back() = withoutComma(out.back());
            for (QByteArrayList* own : {&ourOwn, &theirOwn}) {
                for (QByteArray& line : *own)
                    line = ',' + withoutComma(line);
            }
        }
        out << "<<<<<<< ours" << ourOwn << "=======" << theirOwn << ">>>>>>> theirs";
    }
    return out.join('\n') + '\n';
}

std::optional<ConflictSides> sidesOfConflicts(const QByteArray& text)
{
    constexpr qsizetype mostShown = 100;
    constexpr qsizetype longestShown = 300;
    if (!text.contains("\n<<<<<<<"))
        return {};
    enum class Section { Common, Ours, Base, Theirs };
    Section section = Section::Common;
    ConflictSides sides;
    qsizetype number = 0;
    for (const QByteArray& line : text.split('\n')) {
        ++number;
        if (section == Section::Common && line.startsWith("<<<<<<<")) {
            section = Section::Ours;
        } else if (section == Section::Ours && line.startsWith("|||||||")) {
            section = Section::Base;
        } else if (section != Section::Common && line.startsWith("=======")) {
            section = Section::Theirs;
        } else if (section == Section::Theirs && line.startsWith(">>>>>>>")) {
            section = Section::Common;
        } else if (section == Section::Common) {
            sides.ours += line + '\n';
            sides.theirs += line + '\n';
        } else if (section != Section::Base) {
            (section == Section::Ours ? sides.ours : sides.theirs) += line + '\n';
            if (sides.summary.size() < mostShown)
                sides.summary.append(
                    (section == Section::Ours ? Text::tr("Line %1, ours: %2") : Text::tr("Line %1, theirs: %2"))
                        .arg(QString::number(number), QString::fromUtf8(line.left(longestShown).trimmed())));
        }
    }
    return section == Section::Common ? std::optional(sides) : std::nullopt;
}

} // namespace chicane
