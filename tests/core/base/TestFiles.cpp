#include "core/base/Files.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace caveat::test {

class TestFiles : public QObject
{
    Q_OBJECT

private slots:
    void readsBackWhatWasWritten()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"résumé %1.bin"_s);
        VERIFY_OK(writeFile(path, QByteArray("a\0b", 3)));
        QCOMPARE(readFile(path, 1).value(), QByteArray("a\0b", 3));
    }

    void namesTheFileAndTheCause()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(errorOf(readFile(folder.filePath(u"gone.pdf"_s), 1)), u"gone.pdf does not exist");
        VERIFY_CONTAINS(errorOf(readFile(folder.path(), 1)), u"is not a file");
        const QString large = written(folder.filePath(u"large.pdf"_s), QByteArray(1'000'001, 'x'));
        VERIFY_CONTAINS(errorOf(readFile(large, 1)), u"large.pdf is larger than the limit of 1 MB");
        VERIFY_CONTAINS(errorOf(writeFile(folder.filePath(u"no/such.pdf"_s), "x")), u"such.pdf cannot be written");
    }
};

CAVEAT_TEST(TestFiles)

} // namespace caveat::test

#include "TestFiles.moc"
