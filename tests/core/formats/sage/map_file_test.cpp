#include "core/formats/sage/bytes.h"
#include "core/formats/sage/refpack.h"
#include "core/formats/sage/wrapper.h"
#include "core/geometry/dice.h"
#include "tests/core/formats/sage/round_trips.h"
#include "tests/support/sage_samples.h"
#include "tests/support/suite.h"

namespace chicane::sage {
namespace {

QString refusalOf(const QByteArray& file)
{
    const Result<Import> import = readMap({file});
    return import ? "accepted" : import.error().message;
}

} // namespace

class MapFileTest : public QObject {
    Q_OBJECT

private slots:
    static void eachRefPackCommandIsDecoded()
    {
        // abcd; e and 3 from 5 back; f and 4 from 1 back; 5 from 13 back; gh and stop.
        const QByteArray commands = QByteArray::fromHex("e061626364 010465 80400066 c0000c00 fe6768");
        for (const char* header : {"10fb 000014", "11fb 000063 000014", "90fb 00000014", "91fb 00000063 00000014"})
            QCOMPARE(decodeRefPack(QByteArray(QByteArray::fromHex(header) + commands), 20).value(),
                     "abcdeabcfffffabcdegh");
    }

    static void refPackKeepsAnyBytes()
    {
        Dice dice(1);
        for (int round = 0; round < 40; ++round) {
            QByteArray plain;
            for (qsizetype part = dice.below(60); part > 0; --part) {
                for (qsizetype noise = dice.below(1 << dice.below(15)); noise > 0; --noise)
                    plain += char(dice.below(256));
                plain += plain.mid(dice.below(plain.size() + 1), dice.below(1 << dice.below(13)));
            }
            QVERIFY(decodeRefPack(encodeRefPack(plain), plain.size()) == plain);
        }
    }

    static void refPackTakesWideSizesFrom16MiB()
    {
        const QByteArray plain(1 << 24, 'x');
        const QByteArray packedBytes = encodeRefPack(plain);
        QCOMPARE(packedBytes.first(6).toHex(), "90fb01000000");
        QVERIFY(packedBytes.size() < plain.size() / 200);
        QVERIFY(decodeRefPack(packedBytes, plain.size()) == plain);
    }

    static void aMapCutOffAnywhereIsRefused_data()
    {
        QTest::addColumn<QByteArray>("wrapper");
        for (const QByteArray& wrapper : {QByteArray("CkMp"), QByteArray("EAR\0", 4), QByteArray("ZL5\0", 4)})
            QTest::newRow(wrapper) << wrapper;
    }

    static void aMapCutOffAnywhereIsRefused()
    {
        QFETCH(const QByteArray, wrapper);
        // The game does without the chunks after the objects, so their loss is only noted.
        MapFile map = smallMap();
        map.file.chunks.resize(5);
        const QByteArray file = wrap(map.plainBytes(), wrapper);
        QCOMPARE(unwrap(file).value(), map.plainBytes());
        VERIFY_CONTAINS(readMap({file})->notes.join(' '), "may be cut off: it has no WaypointsList");
        for (qsizetype size = 0; size < file.size(); ++size)
            QVERIFY2(!MapFile::read(file.first(size)), qPrintable(QString::number(size)));
    }

    static void refusalsNameTheCause()
    {
        const QByteArray plain = smallMap().plainBytes();
        const auto claiming = [&](const char* wrapper, qint64 size) {
            return wrap(plain, QByteArrayView(wrapper, 4)).replace(4, 4, packed<quint32>(size));
        };
        VERIFY_CONTAINS(refusalOf("{}"), "not a SAGE map");
        VERIFY_CONTAINS(refusalOf(QByteArray("NOX\0....", 8)), "compressed as NOX");
        VERIFY_CONTAINS(refusalOf(claiming("EAR", 0xffffffff)), "limit of 256 MiB");
        VERIFY_CONTAINS(refusalOf(claiming("EAR", plain.size() + 1)), "its header says");
        VERIFY_CONTAINS(refusalOf(claiming("EAR", 10)), "RefPack data is damaged");
        VERIFY_CONTAINS(refusalOf(claiming("ZL1", 10)), "zlib data");
        VERIFY_CONTAINS(refusalOf(plain.chopped(1)), "in chunk 9, \"FutureChunk\"");
        VERIFY_CONTAINS(decodeRefPack(QByteArray::fromHex("10fb000003 0000 fc"), 3).error().message, "damaged");

        MapFile huge = smallMap();
        huge.heights.before.replace(0, 4, packed<qint32>(5000));
        VERIFY_CONTAINS(refusalOf(huge.plainBytes()), "5000 by 6 heights");
        MapFile star = smallMap();
        for (int arm = 0; arm < 65; ++arm)
            addSegment(star, "TwoLane", {}, {500, 10.0 * arm});
        VERIFY_CONTAINS(refusalOf(star.plainBytes()), "more than 64 road segments meet");
        MapFile stripes = smallMap();
        for (int stripe = 0; stripe < 300; ++stripe)
            addSegment(stripes, "TwoLane", {-8e4, 1.0 * stripe}, {8e4, 1.0 * stripe});
        VERIFY_CONTAINS(refusalOf(stripes.plainBytes()), "more than 10000 km of road");
    }

    static void newNamesGoFirstWithTheNextIds()
    {
        NameTable names;
        QCOMPARE(names.intern("a"), 1U);
        QCOMPARE(names.intern("b"), 2U);
        QCOMPARE(names.intern("a"), 1U);
        QCOMPARE(names.bytes(), QByteArray::fromHex("02000000 016202000000 016101000000"));
    }

    static void aCancelledImportOrExportStops()
    {
        const Progress progress;
        progress.cancel();
        QVERIFY(!readMap({.bytes = smallMap().plainBytes(), .progress = progress}));
        QVERIFY(!writeMap({.document = imported(smallMap()), .progress = progress}));
    }
};

CHICANE_SUITE(MapFileTest)

} // namespace chicane::sage

#include "map_file_test.moc"
