#include "core/formats/sage/wrapper.h"

#include "core/base/text.h"
#include "core/formats/sage/bytes.h"
#include "core/formats/sage/refpack.h"

#include <zlib.h>

namespace chicane::sage {
namespace {

/// ZL1 to ZL9, where the digit is the level.
bool isZlibWrapper(QByteArrayView magic)
{
    return magic.size() == 4 && magic.startsWith("ZL") && magic[2] >= '1' && magic[2] <= '9' && magic[3] == 0;
}

bool isOtherWrapper(QByteArrayView magic)
{
    return magic.endsWith('\0') && QByteArrayList{"NOX", "EAB", "EAH"}.contains(magic.chopped(1).toByteArray());
}

/// qUncompress() would go on past the stated size.
Result<QByteArray> inflated(QByteArrayView stream, qsizetype size)
{
    constexpr qsizetype bestRatio = 1032;
    QByteArray plain(std::min(size, stream.size() * bestRatio), Qt::Uninitialized);
    auto length = uLongf(plain.size());
    if (uncompress(reinterpret_cast<Bytef*>(plain.data()), &length, reinterpret_cast<const Bytef*>(stream.data()),
                   uLong(stream.size())) != Z_OK)
        return failure(Text::tr("the zlib data is cut off or damaged"));
    return plain.left(qsizetype(length));
}

} // namespace

bool looksLikeMap(const QByteArray& file)
{
    const QByteArray magic = file.left(4);
    return magic == noWrapper || magic == refPackWrapper || isZlibWrapper(magic) || isOtherWrapper(magic);
}

Result<QByteArray> unwrap(const QByteArray& file)
{
    if (!looksLikeMap(file))
        return failure(Text::tr("this is not a SAGE map: it does not begin with CkMp, EAR or ZL"));
    ByteReader in(file);
    const QByteArrayView magic = in.take(4);
    if (isOtherWrapper(magic))
        return failure(Text::tr("the map is compressed as %1, which cannot be read; save it again in WorldBuilder")
                           .arg(QString::fromLatin1(magic.first(3))));
    const qsizetype size = magic == noWrapper ? file.size() : in.read<quint32>();
    if (size > largestPlainMap)
        return failure(Text::tr("unpacked, the map is larger than the limit of %1 MiB").arg(largestPlainMap >> 20));
    if (magic == noWrapper)
        return file;

    Result<QByteArray> plain = isZlibWrapper(magic) ? inflated(in.rest(), size) : decodeRefPack(in.rest(), size);
    if (plain && plain->size() != size)
        return failure(Text::tr("the map unpacks to %1 bytes, but its header says %2").arg(plain->size()).arg(size));
    return plain;
}

QByteArray wrap(const QByteArray& plain, QByteArrayView wrapper)
{
    if (wrapper == noWrapper)
        return plain;
    // qCompress() puts four bytes of its own in front.
    return wrapper.toByteArray() + packed<quint32>(plain.size()) +
           (isZlibWrapper(wrapper) ? qCompress(plain, wrapper[2] - '0').sliced(4) : encodeRefPack(plain));
}

} // namespace chicane::sage
