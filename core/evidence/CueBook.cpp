#include "core/evidence/CueBook.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/evidence/TopicFile.h"

#include <QDir>
#include <QJsonArray>

namespace caveat {
namespace {

using cues::Cue, cues::Negation, cues::Pattern, cues::Patterns, cues::SectionWeights, cues::TopicFile;

/// A text, or several to be read as alternatives.
QString phrasesIn(const QJsonValue &value)
{
    return value.toVariant().toStringList().join(u", ");
}

/// Reads the fields of one file. It keeps the first error, so that callers check once.
class FieldReader
{
public:
    FieldReader(TopicFile file, Patterns &patterns) : m_file(std::move(file)), m_patterns(patterns)
    {
        m_file.content.remove("about"_L1);
    }

    QJsonValue take(QLatin1StringView field) { return m_file.content.take(field); }

    Pattern pattern(QLatin1StringView field) { return compile(phrasesIn(take(field)), field); }

    QList<Cue> cues(QLatin1StringView field)
    {
        const QJsonValue value = take(field);
        const QJsonArray entries = value.toArray();
        bool isWellFormed = value.isArray() || value.isUndefined();
        QList<Cue> list;
        for (const auto &entry : entries) {
            isWellFormed = isWellFormed && entry.toArray().size() == 2 && entry[0].isDouble() && entry[1].isString()
                           && std::abs(entry[0].toDouble()) <= cues::maxPlaces;
            if (isWellFormed)
                list << Cue{entry[0].toDouble(), compile(entry[1].toString(), field), entry[1].toString()};
        }
        if (!isWellFormed)
            fail(Tr::tr("“%1” must be a list of pairs, each a small number and a pattern.").arg(field));
        return list;
    }

    SectionWeights sections(const QJsonValue &value, SectionWeights weights = {})
    {
        const QJsonObject object = value.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            const SectionKind section = choice<SectionKind>(entry.key());
            if (!entry->isDouble())
                fail(Tr::tr("The section “%1” needs a number.").arg(entry.key()));
            weights.at(static_cast<size_t>(section)) = entry->toDouble();
        }
        return weights;
    }

    template <typename Enum>
    Enum choice(const QString &name)
    {
        const std::optional<Enum> value = fromName<Enum>(name);
        if (!value)
            failChoice(name, allNames<Enum>());
        return value.value_or(Enum{});
    }

    void failChoice(const QString &name, const QStringList &allowed)
    {
        fail(Tr::tr("“%1” is not one of: %2.").arg(name, allowed.join(u", ")));
    }

    Expected<> finish()
    {
        if (!m_file.content.isEmpty())
            fail(Tr::tr("The field “%1” is not known.").arg(m_file.content.begin().key()));
        return m_outcome;
    }

private:
    Pattern compile(const QString &text, QLatin1StringView field)
    {
        const Expected<Pattern> pattern = m_patterns.add(text);
        if (!pattern)
            fail(Tr::tr("In “%1”, “%2”: %3").arg(field, text.left(80), pattern.error().message));
        return pattern.value_or(0);
    }

    void fail(const QString &cause)
    {
        if (m_outcome)
            m_outcome = failure(m_file.problem(cause));
    }

    TopicFile m_file;
    Patterns &m_patterns;
    Expected<> m_outcome;
};

class CueBookLoader
{
public:
    explicit CueBookLoader(QString folder) : m_folder(std::move(folder)) {}

    Expected<CueBook> load()
    {
        Expected<> outcome = cues::readTopics(m_folder)
                                 .map([this](const QList<Topic> &topics) { m_book.topics = topics; })
                                 .and_then([this] { return readWords(); })
                                 .and_then([this] { return readGrammar(); });
        for (const Topic &topic : std::as_const(m_book.topics))
            outcome = outcome.and_then([&] { return readCues(topic.id); });
        return outcome.map([this] { return std::move(m_book); });
    }

private:
    Expected<> readWords()
    {
        return TopicFile::read(m_folder, u"words.json"_s).map([this](const TopicFile &file) {
            QHash<QString, QString> lists;
            for (auto list = file.content.begin(); list != file.content.end(); ++list)
                lists.insert(list.key(), phrasesIn(*list));
            m_book.patterns = Patterns(lists);
        });
    }

    Expected<> readGrammar()
    {
        return TopicFile::read(m_folder, u"grammar.json"_s).and_then([this](const TopicFile &file) {
            FieldReader fields(file, m_book.patterns);
            m_book.grammar = {
                .negated = {fields.cues("negatesWhatFollows"_L1), fields.cues("negatesWhatPrecedes"_L1)},
                .future = {fields.cues("defersWhatFollows"_L1), fields.cues("defersWhatPrecedes"_L1)},
                .setAside = {fields.cues("setsAsideWhatFollows"_L1), {}},
                .clauseEnd = fields.pattern("clauseEnd"_L1),
                .ownWork = fields.pattern("ownWork"_L1),
                .otherWork = fields.pattern("otherWork"_L1),
                .citation = fields.pattern("citation"_L1),
                .leadIn = fields.pattern("leadIn"_L1),
                .titleFiller = fields.pattern("titleFiller"_L1),
                .hints = fields.cues("hints"_L1),
                .citingSections = fields.sections(fields.take("citingSections"_L1)),
                .denialSections = fields.sections(fields.take("denialSections"_L1)),
                .futureSections = fields.sections(fields.take("futureSections"_L1)),
            };
            const QJsonObject homes = fields.take("homes"_L1).toObject();
            for (auto home = homes.begin(); home != homes.end(); ++home)
                m_homes.insert(home.key(), fields.sections(*home));
            return fields.finish();
        });
    }

    Expected<> readCues(const TopicId &id)
    {
        return TopicFile::read(m_folder, u"cues/%1.json"_s.arg(id.text)).and_then([&](const TopicFile &file) {
            FieldReader fields(file, m_book.patterns);
            const QString home = fields.take("home"_L1).toString(u"methods"_s);
            if (!m_homes.contains(home))
                fields.failChoice(home, m_homes.keys());
            m_book.cues << cues::TopicCues{
                .id = id,
                .sections = fields.sections(fields.take("sections"_L1), m_homes.value(home)),
                .negation = fields.choice<Negation>(fields.take("negation"_L1).toString(nameOf(Negation::Ignored))),
                .cues = fields.cues("cues"_L1),
                .denials = fields.cues("denials"_L1),
                .gaps = fields.cues("gaps"_L1),
                .hints = fields.cues("hints"_L1),
                .headings = fields.cues("headings"_L1),
            };
            return fields.finish();
        });
    }

    QString m_folder;
    CueBook m_book;
    QMap<QString, SectionWeights> m_homes;
};

} // namespace

Expected<CueBook> loadCueBook(const QString &folder)
{
    const QDir files(folder);
    if (!files.exists())
        return failure(Tr::tr("The folder of topics %1 does not exist.").arg(folder));
    if (files.entryList({u"topics.json"_s, u"words.json"_s, u"grammar.json"_s, u"cues"_s}).isEmpty())
        return failure(Tr::tr("%1 holds none of topics.json, words.json, grammar.json and cues.").arg(folder));

    return CueBookLoader(folder).load().and_then([&](CueBook book) -> Expected<CueBook> {
        const QFileInfoList cueFiles = QDir(files.filePath(u"cues"_s)).entryInfoList({u"*.json"_s});
        for (const QFileInfo &file : cueFiles) {
            const bool isListed = std::ranges::count(book.topics, TopicId{file.completeBaseName()}, &Topic::id) > 0;
            if (!isListed && !findTopic({file.completeBaseName()}))
                return failure(Tr::tr("%1 names no topic of topics.json.").arg(file.filePath()));
        }
        return book;
    });
}

const CueBook &builtInCueBook()
{
    static const CueBook book = CueBookLoader(cues::builtInFolder.toString())
                                    .load()
                                    .or_else([](const Error &error) { qFatal("%s", qPrintable(error.message)); })
                                    .value();
    return book;
}

} // namespace caveat
