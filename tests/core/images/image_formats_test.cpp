#include "core/images/loading.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImageWriter>
#include <QStringEncoder>
#include <QtEndian>

namespace chicane {
namespace {

/// Three by two, with no symmetry and a run of equal pixels.
QImage smallPicture(bool alpha)
{
    const std::array<QRgb, 6> pixels{0xffff0000, 0xffff0000, 0x8000ff00, 0xff0000ff, 0x00102030, 0xffffffff};
    QImage image(3, 2, QImage::Format_ARGB32);
    for (int i = 0; i < 6; ++i)
        image.setPixel(i % 3, i / 3, pixels[size_t(i)] | (alpha ? 0 : 0xff000000));
    return image;
}

QByteArray asTga(const QImage& image, int bits, bool runLength, int origin)
{
    QByteArray bytes(18, 0);
    bytes[2] = runLength ? 10 : 2;
    qToLittleEndian<quint16>(image.width(), bytes.data() + 12);
    qToLittleEndian<quint16>(image.height(), bytes.data() + 14);
    bytes[16] = char(bits);
    bytes[17] = char(origin);
    const QImage stored = image.mirrored((origin & 0x10) != 0, (origin & 0x20) == 0);
    for (int y = 0; y < stored.height(); ++y) {
        for (int x = 0; x < stored.width(); ++x) {
            const bool pair = runLength && x + 1 < stored.width() && stored.pixel(x + 1, y) == stored.pixel(x, y);
            if (runLength)
                bytes += pair ? '\x81' : '\0';
            const QRgb pixel = qToLittleEndian(stored.pixel(x, y));
            bytes.append(reinterpret_cast<const char*>(&pixel), bits / 8);
            x += pair ? 1 : 0;
        }
    }
    return bytes;
}

QByteArray asDds(const QByteArray& code, QSize size, const QByteArray& blocks)
{
    QByteArray bytes = QByteArray("DDS |").leftJustified(128, 0);
    qToLittleEndian<quint32>(size.height(), bytes.data() + 12);
    qToLittleEndian<quint32>(size.width(), bytes.data() + 16);
    return bytes.replace(84, 4, code) + blocks;
}

QByteArray encodedAs(const char* format)
{
    QImage image(64, 48, QImage::Format_RGB32);
    for (int i = 0; i < 64 * 48; ++i)
        image.setPixel(i % 64, i / 64, qRgb(i % 64 * 4, i / 64 * 5, 90));
    if (QByteArray(format) == "tga")
        return asTga(image, 24, true, 0);
    QBuffer buffer;
    QImageWriter(&buffer, format).write(image);
    return buffer.data();
}

QString refusalOf(const QByteArray& bytes)
{
    const Result<QImage> image = decodeImage(bytes);
    return image ? QString() : image.error().message;
}

} // namespace

class ImageFormatsTest : public QObject {
    Q_OBJECT

private slots:
    static void tgaReadsTheSameInEveryPackingDepthAndCorner()
    {
        for (int variant = 0; variant < 16; ++variant) {
            const bool alpha = (variant & 1) != 0;
            const QByteArray bytes =
                asTga(smallPicture(alpha), alpha ? 32 : 24, (variant & 2) != 0, variant / 4 * 0x10);
            const Result<QImage> image = decodeImage(bytes);
            VERIFY_OK(image);
            QCOMPARE(image->convertToFormat(QImage::Format_ARGB32), smallPicture(alpha));
            VERIFY_CONTAINS(refusalOf(bytes.chopped(1)), "ends before");
        }
    }

    static void ddsBlocksKeepTheirRowsAndAlpha()
    {
        // Red and blue, with the first row in the first colour and the others in the second.
        const QByteArray colours = QByteArray::fromHex("00f81f00 00555555");
        const std::vector<std::tuple<QByteArray, QByteArray, QRgb, QRgb>> cases{
            {"DXT1", colours, 0xffff0000, 0xff0000ff},
            {"DXT1", QByteArray::fromHex("1f0000f8 00ffffff"), 0xff0000ff, 0},
            {"DXT3", QByteArray::fromHex("ffff444444444444") + colours, 0xffff0000, 0x440000ff},
            {"DXT5", QByteArray::fromHex("c020 009024499224") + colours, 0xc0ff0000, 0x200000ff}};
        for (const auto& [code, block, top, below] : cases) {
            const Result<QImage> image = decodeImage(asDds(code, {3, 2}, block));
            VERIFY_OK(image);
            QCOMPARE(image->size(), QSize(3, 2));
            QCOMPARE(image->pixel(2, 0), top);
            QCOMPARE(image->pixel(0, 1), below);
            VERIFY_CONTAINS(refusalOf(asDds(code, {3, 5}, block)), "ends before");
        }
    }

    static void svgIsKnownHoweverItBeginsAndKeepsItsShape()
    {
        const QString svg =
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="30" height="10"><path d="M0 0h30v10H0z" fill="red"/></svg>)";
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(svg);
        for (const QByteArray& bytes : QByteArrayList{svg.toUtf8(), "\xef\xbb\xbf\r\n\r\n  " + svg.toUtf8(),
                                                      "<!DOCTYPE svg>" + svg.toUtf8(), utf16}) {
            const Result<QImage> image = decodeImage(bytes);
            VERIFY_OK(image);
            QCOMPARE(image->pixel(9, 9), 0xffff0000);
            COMPARE_NEAR(aspectOf(*image), 3, 1e-3);
        }
    }

    static void whatCannotBeReadIsRefusedWithItsCause()
    {
        VERIFY_CONTAINS(refusalOf({}), "empty");
        VERIFY_CONTAINS(refusalOf("These are some notes, and no picture."), "not a PNG");
        VERIFY_CONTAINS(refusalOf(asDds("DX10", {4, 4}, QByteArray(99, 0))), "\"DX10\"; save it as DXT1");
        VERIFY_CONTAINS(refusalOf(asDds(QByteArray(4, 0), {4, 4}, QByteArray(99, 0))), "uncompressed");
        VERIFY_CONTAINS(refusalOf(asDds("DXT1", {-1, 4}, {})), "larger than 8192");
        VERIFY_CONTAINS(refusalOf(asDds("DXT1", {0, 4}, {})), "no pixels");
    }

    static void aHalfWrittenFileIsNeverTakenForAPicture()
    {
        for (const char* format : {"png", "jpeg", "webp", "tga"}) {
            const QByteArray whole = encodedAs(format);
            QCOMPARE(refusalOf(whole), QString());
            for (int tenths = 1; tenths < 10; ++tenths)
                QVERIFY2(!decodeImage(whole.first(whole.size() * tenths / 10)), format);
        }
    }

    static void theGamesOwnTexturesAreUprightWithTheirAlpha()
    {
        const QString folder = corpusFile("sage/textures");
        if (folder.isEmpty())
            QSKIP("The corpus is absent");
        // These values are as ImageMagick reads the files.
        const std::vector<std::tuple<QString, QPoint, QRgb>> cases{
            {"preview-raw32.tga", {10, 5}, 0xffe2c287},  {"preview-raw32.tga", {0, 127}, 0xffe1c086},
            {"preview-rle24.tga", {60, 30}, 0xff0e0f10}, {"preview-rle24.tga", {60, 225}, 0xff353837},
            {"exlaser2.dds", {0, 9}, 0xff000000},        {"exlaser2.dds", {7, 2}, 0xffd6e3ff},
            {"TRTwoLane6.png", {100, 60}, 0xff60656b},   {"TRTwoLane6.png", {100, 160}, 0}};
        for (const auto& [name, at, colour] : cases) {
            const Result<QImage> image = loadImage({folder + u'/' + name});
            VERIFY_OK(image);
            QCOMPARE(qPremultiply(image->pixel(at)), colour);
        }
    }
};

CHICANE_SUITE(ImageFormatsTest)

} // namespace chicane

#include "image_formats_test.moc"
