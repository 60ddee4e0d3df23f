#include "core/checklist/Glossary.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Translations.h"
#include "core/checklist/JsonFields.h"

#include <QJsonDocument>

namespace caveat {
namespace {

QStringView leadingWord(QStringView text)
{
    return text.first(std::ranges::find_if_not(text, [](QChar c) { return c.isLetterOrNumber(); }) - text.begin());
}

/// The English ones count in every language, since papers and most checklists are in English.
QStringList spellingsOf(JsonFields &term)
{
    const QStringList english = QStringList{term.text(u"term")} + term.texts(u"also");
    QStringList forms = english;
    for (const QString &form : translatedData(english.join("; "_L1) + u';').split(u';', Qt::SkipEmptyParts))
        forms << form.trimmed();
    forms.removeAll(term.prose(u"term"));
    forms.removeAll(QString());
    forms.removeDuplicates();
    return forms;
}

} // namespace

const Glossary &Glossary::builtIn()
{
    static const Glossary glossary(resource(u"glossary.json"_s));
    return glossary;
}

Glossary::Glossary(const QByteArray &json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    QHash<QString, QString> categories;
    for (const auto &category : document[u"categories"].toArray())
        categories.insert(category[u"id"].toString(), translatedData(category[u"name"].toString()));

    for (const auto &value : document[u"terms"].toArray()) {
        JsonFields fields(value, u"glossary"_s);
        m_terms << Term{.id = {fields.id(u"id")},
                        .name = fields.prose(u"term"),
                        .category = categories.value(fields.text(u"category")),
                        .clinicalName = fields.prose(u"clinical"),
                        .machineLearningName = fields.prose(u"ml"),
                        .spellings = spellingsOf(fields),
                        .definition = fields.prose(u"definition"),
                        .formula = fields.prose(u"formula"),
                        .seeAlso = fields.ids<TermId>(u"see"),
                        .linked = !fields.has(u"link") || fields.flag(u"link")};
    }
    // Decomposed, so that an accented letter sorts with its plain one.
    std::ranges::sort(m_terms, {}, [](const Term &each) {
        return each.name.toCaseFolded().normalized(QString::NormalizationForm_D);
    });

    for (qsizetype index = 0; index < m_terms.size(); ++index) {
        const Term &listed = m_terms.at(index);
        if (!listed.linked)
            continue;
        for (const QString &phrase : listed.spellings + QStringList{listed.name})
            m_phrasesByFirstWord[leadingWord(phrase).toString().toLower()].append({phrase, index});
    }
    for (QList<Phrase> &phrases : m_phrasesByFirstWord)
        std::ranges::sort(phrases, std::greater(), [](const Phrase &phrase) { return phrase.text.size(); });
}

const Term *Glossary::term(const TermId &id) const
{
    const auto found = std::ranges::find(m_terms, id, &Term::id);
    return found == m_terms.end() ? nullptr : &*found;
}

QList<const Term *> Glossary::search(const QString &query) const
{
    const QStringList words = query.split(u' ', Qt::SkipEmptyParts);
    const auto hasAll = [&](const QString &text) {
        return std::ranges::all_of(words,
                                   [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QList<const Term *> exact;
    QList<const Term *> named;
    QList<const Term *> described;
    for (const Term &listed : m_terms) {
        const QStringList names =
            listed.spellings + QStringList{listed.name, listed.clinicalName, listed.machineLearningName};
        if (!words.isEmpty() && names.contains(words.join(u' '), Qt::CaseInsensitive))
            exact << &listed;
        else if (hasAll(names.join(u' ')))
            named << &listed;
        else if (hasAll(listed.definition + u' ' + listed.category))
            described << &listed;
    }
    return exact + named + described;
}

const Glossary::Phrase *Glossary::phraseAt(QStringView rest) const
{
    const auto phrases = m_phrasesByFirstWord.constFind(leadingWord(rest).toString().toLower());
    if (phrases == m_phrasesByFirstWord.cend())
        return nullptr;
    for (const Phrase &phrase : *phrases) {
        // An abbreviation such as "OR" must not link the ordinary word.
        const auto sensitivity = phrase.text.isUpper() ? Qt::CaseSensitive : Qt::CaseInsensitive;
        if (rest.startsWith(phrase.text, sensitivity) && leadingWord(rest.sliced(phrase.text.size())).isEmpty())
            return &phrase;
    }
    return nullptr;
}

QList<TermUse> Glossary::usesIn(const QString &text) const
{
    QList<TermUse> uses;
    for (qsizetype at = 0; at < text.size();) {
        const QStringView rest = QStringView(text).sliced(at);
        // The end of a compound, as in "high-sensitivity troponin", is not the term.
        const Phrase *phrase = at > 0 && text.at(at - 1) == u'-' ? nullptr : phraseAt(rest);
        if (phrase && std::ranges::count(std::as_const(uses), &m_terms.at(phrase->term), &TermUse::term) == 0)
            uses.append({at, phrase->text.size(), &m_terms.at(phrase->term)});
        at += phrase ? phrase->text.size() : std::max<qsizetype>(1, leadingWord(rest).size());
    }
    return uses;
}

} // namespace caveat
