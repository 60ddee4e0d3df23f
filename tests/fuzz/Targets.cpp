#include "tests/fuzz/Targets.h"

#include "core/base/Literals.h"
#include "core/checklist/ChecklistReader.h"
#include "core/document/text/PersonNames.h"
#include "core/document/text/Sentences.h"
#include "core/evidence/ReportedScores.h"
#include "core/exchange/PredictionFile.h"
#include "core/exchange/RatingsFile.h"
#include "core/exchange/references/FieldText.h"
#include "core/exchange/references/ReferenceReader.h"
#include "core/stats/TwoByTwoText.h"
#include "core/stats/fit/FitText.h"
#include "core/store/RecordCodec.h"

#include <QTemporaryFile>
#include <QXmlStreamReader>

#include <zip.h>

#define REQUIRE(condition) ((condition) ? void() : qFatal("Line %d: %s is false", __LINE__, #condition))

namespace caveat::fuzz {
namespace {

/// Parts the pages of a PDF and the parts of a Word file.
constexpr char partSeparator = '\f';

void references(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const ReferenceList list = readReferences(text).value_or(ReferenceList());
    for (const auto &[citation, publication] : list.references) {
        REQUIRE(!citation.title.isEmpty() || !citation.doi.isEmpty());
        REQUIRE(!matchingKey(citation.title).contains(u' '));
        for (const QString &author : citation.authors)
            REQUIRE(familyName(author).size() <= author.size());
    }
    for (const UnreadableRecord &record : list.unreadable)
        REQUIRE(record.line >= 1 && record.line <= text.size());
    if (!text.contains(u'\r')) {
        const auto fromWindows = readReferences(QString(text).replace(u'\n', "\r\n"_L1));
        REQUIRE(fromWindows.value_or(ReferenceList()).references == list.references);
    }
}

Read<TableReader> tableOf(const QByteArray &bytes, const TableOptions &options)
{
    static QTemporaryFile file;
    REQUIRE(file.open() && file.resize(0) && file.seek(0) && file.write(bytes) == bytes.size() && file.flush());
    return TableReader::open(file.fileName(), options);
}

void predictions(const QByteArray &bytes)
{
    const Read<TableReader> table = tableOf(bytes, {.likelyColumns = {usualOutcomeColumn, usualNewColumn}});
    if (!table)
        return;
    const ValueChoices choices{.leaveOutIncomplete = bytes.size() % 2 == 0};
    const qsizetype model = table->column(usualNewColumn).value_or(1);
    if (const Read<Predictions> read = readPredictions(*table, {0, {.newer = model}}, choices)) {
        const std::vector<double> &values = read->models.newer->values;
        REQUIRE(!values.empty() && values.size() == read->outcomes.size());
        REQUIRE(std::ranges::all_of(values, [](double value) { return value >= 0 && value <= 1; }));
    }
    if (const Read<Measurements> read = readMeasurements(*table, 1, 2, choices)) {
        REQUIRE(read->a.values.size() == read->b.values.size());
        REQUIRE(std::ranges::all_of(read->a.values, [](double value) { return std::isfinite(value); }));
    }
}

void ratings(const QByteArray &bytes)
{
    const auto file = tableOf(bytes, {}).and_then([](const TableReader &table) { return readRatings(table, {}); });
    if (!file)
        return;
    REQUIRE(file->ratings.raters >= 2 && file->ratings.cells.size() % size_t(file->ratings.raters) == 0);
    for (const Rating &rating : file->ratings.cells)
        REQUIRE(!rating || (*rating >= 0 && *rating < file->categories.size()));
}

void checklist(const QByteArray &bytes)
{
    const Expected<ChecklistPtr> read = readChecklist(bytes, u"list.json"_s);
    if (!read)
        return;
    const Checklist &list = **read;
    for (const Item &item : list.items)
        REQUIRE(list.item(item.id) == &item && !item.options.isEmpty() && item.section < list.sections.size());
}

void readPaper(DocumentFormat format, const QByteArray &bytes)
{
    const SourceFile file{u"paper"_s, format, bytes};
    const Expected<Document> document = readDocument(file);
    if (!document)
        return;
    for (const Sentence &sentence : document->sentences) {
        REQUIRE(!sentence.text.isEmpty());
        for (const PageBox &box : sentence.boxes)
            REQUIRE(std::isfinite(box.rect.right()) && std::isfinite(box.rect.bottom()));
    }
    if (format == DocumentFormat::Pdf)
        return;
    QXmlStreamReader shown(formattedText(file).value_or(QByteArray()));
    while (!shown.atEnd())
        shown.readNext();
    REQUIRE(!shown.hasError());
}

void jats(const QByteArray &bytes)
{
    readPaper(DocumentFormat::Jats, bytes);
}

/// The input is the parts, unpacked: a changed byte of an archive would only fail its checksum.
void word(const QByteArray &bytes)
{
    constexpr std::array names{"word/document.xml", "word/styles.xml", "word/_rels/document.xml.rels",
                               "word/footnotes.xml", "word/picture.png"};
    const QByteArrayList parts = bytes.split(partSeparator);
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), &zip_source_free);
    zip_source_keep(memory.get());
    zip_t *archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    for (qsizetype i = 0; i < std::min<qsizetype>(parts.size(), std::ssize(names)); ++i) {
        zip_file_add(archive, names.at(i), zip_source_buffer(archive, parts[i].constData(), parts[i].size(), 0), 0);
        zip_set_file_compression(archive, i, ZIP_CM_STORE, 0);
    }
    zip_stat_t written{};
    REQUIRE(zip_close(archive) == 0 && zip_source_stat(memory.get(), &written) == 0);
    QByteArray file(qsizetype(written.size), Qt::Uninitialized);
    REQUIRE(zip_source_open(memory.get()) == 0
            && zip_source_read(memory.get(), file.data(), file.size()) == file.size());
    readPaper(DocumentFormat::Word, file);
}

/// The input is each page's drawing commands, so that changes reach our layout code and do not stop in MuPDF.
void pdfLayout(const QByteArray &bytes)
{
    const QByteArrayList pages = bytes.split(partSeparator);
    QByteArray objects;
    QByteArray kids;
    int next = 3;
    for (const QByteArray &page : pages) {
        const QByteArray contents = QByteArray::number(next++);
        const QByteArray number = QByteArray::number(next++);
        objects += contents + " 0 obj <</Length " + QByteArray::number(page.size()) + ">> stream\n" + page
                   + "\nendstream endobj\n" + number + " 0 obj <</Type/Page/Parent 2 0 R/Contents " + contents
                   + " 0 R>> endobj\n";
        kids += number + " 0 R ";
    }
    // MuPDF makes the missing table of cross-references.
    readPaper(DocumentFormat::Pdf, "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
                                   "2 0 obj <</Type/Pages/MediaBox[0 0 595 842]/Resources<</Font<<"
                                   "/R<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
                                   "/B<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold>>>>>>/Count "
                                       + QByteArray::number(pages.size()) + "/Kids[" + kids + "]>> endobj\n" + objects
                                       + "trailer <</Root 1 0 R>>\n%%EOF\n");
}

/// The same JSON as each kind of record.
void records(const QByteArray &bytes)
{
    static const QStringList kinds = allKinds();
    for (const QString &kind : kinds) {
        const std::optional<Record> record = decodeRecord(kind, bytes);
        if (!record)
            return;
        const std::optional<Record> stored = decodeRecord(kind, encodeRecord(*record));
        REQUIRE(stored && subjectOf(*stored) == subjectOf(*record) && subjectOf(*stored).kind == kind);
        REQUIRE(decodeRecord(kind, encodeRecord(*stored)) == stored);
    }
}

void sentences(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes).simplified();
    QString joined;
    for (const QStringView sentence : splitSentences(text)) {
        REQUIRE(!sentence.isEmpty());
        joined += sentence;
    }
    REQUIRE(joined.remove(u' ') == QString(text).remove(u' '));
}

void checkFields(const Fields &fields)
{
    const FromFields<FitInput> input = readFitInput(fields);
    if (!input)
        return;
    // The search takes time in proportion to the cases.
    constexpr qint64 mostCases = 300;
    if (input->total.value_or(0) <= mostCases)
        REQUIRE(!explainFit(*input, checkFit(*input)).sentence.isEmpty());
}

void scores(const QByteArray &bytes)
{
    const Fields fields = readScores(QString::fromUtf8(bytes)).allFields();
    REQUIRE(std::ranges::none_of(fields, &QString::isEmpty));
    const FromFields<FitInput> input = readFitInput(fields);
    REQUIRE(input || !input.error().message.isEmpty());
}

/// A line of NAME=VALUE for each field.
void typedNumbers(const QByteArray &bytes)
{
    Fields fields;
    for (const QString &line : QString::fromUtf8(bytes).split(u'\n')) {
        const QString value = fields[line.section(u'=', 0, 0)] = line.section(u'=', 1);
        if (const Expected<PrintedNumber> number = readNumber(value))
            REQUIRE(readNumber(number->text()).value_or(PrintedNumber()).decimals == number->decimals);
    }
    checkFields(fields);
    if (const FromFields<TableInput> input = readTableInput(fields))
        REQUIRE(!explainTable(input->table, input->prevalence).sentence.isEmpty());
}

} // namespace

const std::map<std::string_view, Target> &targets()
{
    // References are told apart by their content, so those four differ only in their seeds.
    static const std::map<std::string_view, Target> all{{"tagged", references},
                                                        {"bibtex", references},
                                                        {"csl", references},
                                                        {"reference-table", references},
                                                        {"predictions", predictions},
                                                        {"ratings", ratings},
                                                        {"checklist", checklist},
                                                        {"jats", jats},
                                                        {"word", word},
                                                        {"pdf-layout", pdfLayout},
                                                        {"records", records},
                                                        {"sentences", sentences},
                                                        {"scores", scores},
                                                        {"typed-numbers", typedNumbers}};
    return all;
}

} // namespace caveat::fuzz
