#include "core/art/hot_reload.h"
#include "core/base/files.h"
#include "core/formats/pictures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace chicane {
namespace {

Status savePlain(const QString& path, QRgb colour)
{
    QImage image(32, 32, QImage::Format_RGB32);
    image.fill(colour);
    return savePng(image, path);
}

} // namespace

class HotReloadTest : public QObject {
    Q_OBJECT

private slots:
    static void everyUseOfAFileFollowsItAndNothingElseIsTouched()
    {
        const QTemporaryDir folder;
        const Asset changing{folder.filePath("a.png")};
        const Asset steady{folder.filePath("b.png")};
        VERIFY_OK(savePlain(changing.path, 0xffff0000).and_then([&] { return savePlain(steady.path, 0xff0000ff); }));
        TextureStore textures;
        HotReload reload(textures);
        QSignalSpy reloads(&reload, &HotReload::reloaded);
        RoadType type;
        type.texture = changing;
        const auto colours = [&] {
            return QSet{textures.ground(changing).mean(), textures.sprite(changing).mean(),
                        textures.panorama(changing).mean(), textures.verge(changing).mean(),
                        textures.atlas(type).plain().mean()};
        };
        QCOMPARE(colours(), QSet{0xffff0000});
        const qint64 untouched = textures.image(steady).cacheKey();

        // Saved before the watching starts.
        QTest::qWait(20);
        VERIFY_OK(savePlain(changing.path, 0xff00ff00));
        QTRY_COMPARE(colours(), QSet{0xff00ff00});
        QCOMPARE(reloads.size(), 1);
        QCOMPARE(textures.image(steady).cacheKey(), untouched);
    }

    static void aFileThatStaysBrokenIsNamedAndOneThatStaysAwayIsAPlaceholder()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("art");
        const Asset asset{folder.filePath("art/a.png")};
        VERIFY_OK(savePlain(asset.path, 0xffff0000));
        TextureStore textures;
        HotReload reload(textures, std::chrono::milliseconds(30));
        textures.sprite(asset);
        reload.follow();

        VERIFY_OK(writeFile(asset.path, contentsOf(asset.path).first(60)));
        QTRY_COMPARE(textures.problems(), QStringList{asset.path + ": the file ends before the image does"});
        QCOMPARE(textures.sprite(asset).mean(), 0xffff0000);

        QVERIFY(QDir(folder.filePath("art")).removeRecursively());
        QTRY_COMPARE(textures.problems(), QStringList{asset.path + ": no such file"});
        QCOMPARE(textures.sprite(asset).mean(), textures.sprite({}).mean());

        QDir(folder.path()).mkdir("art");
        VERIFY_OK(savePlain(asset.path, 0xff0000ff));
        QTRY_COMPARE(textures.sprite(asset).mean(), 0xff0000ff);
        QCOMPARE(textures.problems(), QStringList());
    }
};

CHICANE_SUITE(HotReloadTest)

} // namespace chicane

#include "hot_reload_test.moc"
