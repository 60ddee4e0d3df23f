#include "tests/support/AppFixture.h"

#include "core/workspace/User.h"
#include "tests/support/Papers.h"
#include "ui/reader/PageView.h"

#include <QAction>
#include <QLabel>
#include <QSettings>
#include <QTabBar>
#include <QTextDocumentFragment>

namespace caveat::test {
namespace {

template <typename Condition>
void insist(const Condition &condition, const char *what)
{
    if (!QTest::qWaitFor(condition, 60'000))
        qFatal("Gave up waiting for %s", what);
}

} // namespace

QStringList smallStudy()
{
    return {u"# Methods\nData were collected from the registry of a university hospital between 2015 and 2019."_s,
            u"Missing values were imputed with the median of the training set.\nThe weather was fine throughout."_s,
            u"# Discussion\nOur study has limitations. We did not perform external validation of the model."_s};
}

AppFixture::AppFixture()
{
    QSettings().clear();
    start();
}

void AppFixture::start()
{
    window = std::make_unique<MainWindow>(
        Workspace::open(projectPath(), currentUser().value(), IfMissing::Create).value(), dialogs);
    window->setWindowState(Qt::WindowNoState);
    window->resize(1366, 768);
    window->resume();
    window->show();
    window->activateWindow();
    insist([this] { return window->isActiveWindow(); }, "the window");
}

void AppFixture::restart()
{
    if (!window->close())
        qFatal("The window would not close");
    window.reset();
    start();
}

PaperId AppFixture::openPaper(const QString &path)
{
    const PaperId before = workspace().lastPaper();
    dialogs.nextFiles = {path};
    trigger("actionOpenPaper");
    insist([&] { return workspace().lastPaper() != before; }, "the paper to open");
    const PaperId paper = workspace().lastPaper();
    insist([&] { return !workspace().paper(paper).readings.valueOr(workspace().review(paper)).documentsRead.empty(); },
           "its first page");
    waitForSearch();
    return paper;
}

PaperId AppFixture::openPaper(const QString &title, const QStringList &pages)
{
    return openPaper(
        written(folder.filePath(u"paper%1.pdf"_s.arg(workspace().papers().size())), paperPdf(title, pages)));
}

void AppFixture::waitForSearch() const
{
    insist([this] { return !allText().contains(u"Searching…"); }, "the search");
}

void AppFixture::beginChecklist(const char *id) const
{
    click(has("addChecklist") ? "addChecklist" : "otherChecklist");
    click(QByteArray("start-" + QByteArray(id)).constData());
    if (has("toQuestions"))
        click("toQuestions");
}

void AppFixture::goToItem(const char *checklist, const char *item) const
{
    for (Bookmark before; true; press(Qt::Key_Right)) {
        const Bookmark place = workspace().bookmark(workspace().lastPaper());
        if (place.checklist.text == QLatin1StringView(checklist) && place.item.text == QLatin1StringView(item))
            return;
        if (std::exchange(before, place) == place)
            qFatal("Item %s of %s does not come after the current one", item, checklist);
    }
}

void AppFixture::selectWords(const QString &words) const
{
    const auto *view = shown<PageView>(window.get(), "pageView");
    press(QKeySequence::Find);
    type("searchField", words);
    insist([&] { return !view->highlights(PageView::Layer::CurrentHit).isEmpty(); }, "the words to be found");
    const QList<PageBox> boxes = view->highlights(PageView::Layer::CurrentHit).first().boxes;
    const QRectF first = view->rectOf(boxes.first());
    const QRectF last = view->rectOf(boxes.last());
    const QPoint end = QPointF(last.right(), last.center().y()).toPoint();
    QTest::mousePress(view->viewport(), Qt::LeftButton, {}, QPointF(first.left(), first.center().y()).toPoint());
    QTest::mouseMove(view->viewport(), end);
    QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, end);
    insist([&] { return !view->highlights(PageView::Layer::Selection).isEmpty(); }, "the selection");
    click("searchClose");
}

bool AppFixture::isInView(const Quote &quote) const
{
    const auto *view = shown<PageView>(window.get(), "pageView");
    const PageBox &box = quote.boxes.first();
    return box.pageIndex < view->pageCount() && QRectF(view->viewport()->rect()).contains(view->rectOf(box));
}

void AppFixture::trigger(const char *action) const
{
    auto *found = window->findChild<QAction *>(QString::fromUtf8(action));
    if (!found || !found->isEnabled())
        qFatal("No enabled action is named %s", action);
    found->trigger();
    QCoreApplication::processEvents();
}

void AppFixture::showScreen(const QString &name) const
{
    auto *tabs = shown<QTabBar>(window.get(), "screens");
    for (int i = 0; i < tabs->count(); ++i) {
        if (tabs->tabText(i) == name)
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(i).center());
    }
    QCoreApplication::processEvents();
}

QString AppFixture::text(const char *name) const
{
    QWidget *widget = allShown(window.get(), name).value(0);
    if (!widget)
        return {};
    if (const auto *label = qobject_cast<QLabel *>(widget); label && label->textFormat() == Qt::RichText)
        return QTextDocumentFragment::fromHtml(label->text()).toPlainText();
    return (widget->property("text").toString() + widget->property("plainText").toString() + u'\n'
            + visibleText(widget))
        .trimmed();
}

Answer AppFixture::answer(const char *checklist, const char *item) const
{
    const PaperId paper = workspace().lastPaper();
    const AppraisalId appraisal{workspace().review(paper), {QString::fromUtf8(checklist)}};
    return workspace().paper(paper).answers.valueOr({appraisal, {QString::fromUtf8(item)}});
}

} // namespace caveat::test
