#include "core/formats/sage/refpack.h"

#include "core/base/text.h"
#include "core/formats/sage/bytes.h"

#include <vector>

namespace chicane::sage {
namespace {

constexpr int plainOption = 0x10;
constexpr int wideSizesOption = 0x80;
constexpr int packedSizeOption = 0x01;
constexpr int refPackMagic = 0xfb;
constexpr int firstStopCommand = 0xfc;

constexpr qsizetype longestCopy = 1028;
constexpr qsizetype furthestCopy = 1 << 17;

/// Some literal bytes, and then a copy of earlier output.
struct Command {
    qsizetype literals = 0;
    qsizetype length = 0;
    qsizetype distance = 0;
    bool stops = false;
};

Command readCommand(ByteReader& in)
{
    const int a = in.read<quint8>();
    if (a >= firstStopCommand)
        return {a & 3, 0, 0, true};
    if (a >= 0xe0)
        return {(a & 31) * 4 + 4};
    const int b = in.read<quint8>();
    if (a < 0x80)
        return {a & 3, ((a >> 2) & 7) + 3, (a >> 5) * 256 + b + 1};
    const int c = in.read<quint8>();
    if (a < 0xc0)
        return {b >> 6, (a & 63) + 4, (b & 63) * 256 + c + 1};
    return {a & 3, ((a >> 2) & 3) * 256 + in.read<quint8>() + 5, ((a >> 4) & 1) * 65536 + b * 256 + c + 1};
}

/// The shortest form that holds the command, which has at most three literals. Empty if none does.
QByteArray commandBytes(const Command& command)
{
    const auto [literals, length, distance, stops] = command;
    const qsizetype back = distance - 1;
    if (stops)
        return packed<quint8>(firstStopCommand | literals);
    if (length >= 3 && length <= 10 && distance <= 1024)
        return packed<quint8>((back >> 8) << 5 | (length - 3) << 2 | literals, back);
    if (length >= 4 && length <= 67 && distance <= 16384)
        return packed<quint8>(0x80 | (length - 4), literals << 6 | back >> 8, back);
    if (length >= 5 && distance <= furthestCopy)
        return packed<quint8>(0xc0 | (back >> 16) << 4 | ((length - 5) >> 8) << 2 | literals, back >> 8, back,
                              length - 5);
    return {};
}

void appendCommand(QByteArray& out, QByteArrayView literals, Command command)
{
    constexpr qsizetype longestRun = 112;
    while (literals.size() > 3) {
        const qsizetype run = std::min(longestRun, literals.size() / 4 * 4);
        out.append(char(0xe0 | (run / 4 - 1))).append(literals.first(run));
        literals = literals.sliced(run);
    }
    command.literals = literals.size();
    out.append(commandBytes(command)).append(literals);
}

qint64 readSize(ByteReader& in, int option)
{
    qint64 size = 0;
    for (const char byte : in.take((option & wideSizesOption) != 0 ? 4 : 3))
        size = size << 8 | quint8(byte);
    return size;
}

} // namespace

Result<QByteArray> decodeRefPack(QByteArrayView stream, qsizetype mostBytes)
{
    ByteReader in(stream);
    const auto damaged = [&] {
        return failure(
            in.overran()
                ? Text::tr("the RefPack data is cut off")
                : Text::tr("the RefPack data is damaged before its byte %1").arg(stream.size() - in.rest().size()));
    };
    const int option = in.read<quint8>();
    if ((option & ~(wideSizesOption | packedSizeOption)) != plainOption || in.read<quint8>() != refPackMagic)
        return damaged();
    if ((option & packedSizeOption) != 0)
        readSize(in, option);
    const qint64 size = readSize(in, option);
    if (size > mostBytes)
        return damaged();

    QByteArray out;
    out.reserve(std::min<qint64>(size, stream.size() * longestCopy / 4));
    for (Command command; !command.stops;) {
        command = readCommand(in);
        out.append(in.take(command.literals));
        const qsizetype start = out.size();
        if (in.overran() || command.distance > start || start + command.length > size)
            return damaged();
        // Byte by byte, because a copy may overlap itself.
        out.resize(start + command.length);
        char* copy = out.data() + start;
        for (qsizetype i = 0; i < command.length; ++i)
            copy[i] = copy[i - command.distance];
    }
    if (out.size() != size)
        return damaged();
    return out;
}

QByteArray encodeRefPack(QByteArrayView plain)
{
    const qsizetype size = plain.size();
    QByteArray out = size < 1 << 24 ? packed<quint8>(plainOption, refPackMagic)
                                    : packed<quint8>(plainOption | wideSizesOption, refPackMagic, size >> 24);
    out += packed<quint8>(size >> 16, size >> 8, size);

    // Greedy: each place tries only the last one that began with the same four bytes.
    constexpr int hashBits = 16;
    std::vector<qsizetype> lastSeen(1 << hashBits, -furthestCopy - 1);
    qsizetype written = 0;
    for (qsizetype at = 0; at + 4 <= size;) {
        const quint32 hash = qFromLittleEndian<quint32>(plain.data() + at) * 2654435761U >> (32 - hashBits);
        Command copy{0, 0, at - std::exchange(lastSeen[hash], at)};
        const qsizetype longest = copy.distance <= furthestCopy ? std::min(longestCopy, size - at) : 0;
        while (copy.length < longest && plain[at + copy.length] == plain[at + copy.length - copy.distance])
            ++copy.length;
        if (commandBytes(copy).isEmpty()) {
            ++at;
            continue;
        }
        appendCommand(out, plain.sliced(written, at - written), copy);
        written = at += copy.length;
    }
    appendCommand(out, plain.sliced(written), {.stops = true});
    return out;
}

} // namespace chicane::sage
