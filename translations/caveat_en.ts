<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>caveat::AcrossView</name>
    <message numerus="yes">
        <source>From %n paper(s).</source>
        <translation>
            <numerusform>From %n paper.</numerusform>
            <numerusform>From %n papers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n with no such answers.</source>
        <translation>
            <numerusform>Left out: %n with no such answers.</numerusform>
            <numerusform>Left out: %n with no such answers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::AgreementPage</name>
    <message numerus="yes">
        <source>From %n paper(s) with two or more reviewers, on the study as a whole; any that you have begun but not finished is left out.</source>
        <translation>
            <numerusform>From %n paper with two or more reviewers, on the study as a whole; any that you have begun but not finished is left out.</numerusform>
            <numerusform>From %n papers with two or more reviewers, on the study as a whole; any that you have begun but not finished is left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::AnswerNotices</name>
    <message numerus="yes">
        <source>%n quote(s)</source>
        <translation>
            <numerusform>%n quote</numerusform>
            <numerusform>%n quotes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::BackupDialog</name>
    <message numerus="yes">
        <source>%1 · %Ln change(s) stored</source>
        <translation>
            <numerusform>%1 · %Ln change stored</numerusform>
            <numerusform>%1 · %Ln changes stored</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::ChecklistChooser</name>
    <message numerus="yes">
        <source>%1 (%n item(s))</source>
        <translation>
            <numerusform>%1 (%n item)</numerusform>
            <numerusform>%1 (%n items)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::ChecklistPanel</name>
    <message numerus="yes">
        <source>%1: %n item(s)</source>
        <translation>
            <numerusform>%1: %n item</numerusform>
            <numerusform>%1: %n items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::CompareScreen</name>
    <message numerus="yes">
        <source>%n item(s) at the top had an answer changed in two places. Choose the version to keep.</source>
        <translation>
            <numerusform>%n item at the top had an answer changed in two places. Choose the version to keep.</numerusform>
            <numerusform>%n items at the top had an answer changed in two places. Choose the version to keep.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accept %n unanimous answer(s)</source>
        <translation>
            <numerusform>Accept %n unanimous answer</numerusform>
            <numerusform>Accept %n unanimous answers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::IntakeStatus</name>
    <message numerus="yes">
        <source>%n record(s) read.</source>
        <translation>
            <numerusform>%n record read.</numerusform>
            <numerusform>%n records read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more could not be read.</source>
        <translation>
            <numerusform>%n more could not be read.</numerusform>
            <numerusform>%n more could not be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::LibraryScreen</name>
    <message numerus="yes">
        <source>Removed %n paper(s).</source>
        <translation>
            <numerusform>Removed %n paper.</numerusform>
            <numerusform>Removed %n papers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln paper(s)</source>
        <translation>
            <numerusform>%Ln paper</numerusform>
            <numerusform>%Ln papers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln paper(s)</source>
        <translation>
            <numerusform>%L1 of %Ln paper</numerusform>
            <numerusform>%L1 of %Ln papers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>still reading %Ln paper(s)…</source>
        <translation>
            <numerusform>still reading %Ln paper…</numerusform>
            <numerusform>still reading %Ln papers…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>still reading the full text of %Ln paper(s)…</source>
        <translation>
            <numerusform>still reading the full text of %Ln paper…</numerusform>
            <numerusform>still reading the full text of %Ln papers…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no text to search in the files of %Ln paper(s)</source>
        <translation>
            <numerusform>no text to search in the files of %Ln paper</numerusform>
            <numerusform>no text to search in the files of %Ln papers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::MergeDialog</name>
    <message numerus="yes">
        <source>Merge %n returned file(s)</source>
        <translation>
            <numerusform>Merge %n returned file</numerusform>
            <numerusform>Merge %n returned files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Merged: %n new or changed answer(s).</source>
        <translation>
            <numerusform>Merged: %n new or changed answer.</numerusform>
            <numerusform>Merged: %n new or changed answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) changed in two places can be settled under Compare.</source>
        <translation>
            <numerusform>%n answer changed in two places can be settled under Compare.</numerusform>
            <numerusform>%n answers changed in two places can be settled under Compare.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::OverviewPanel</name>
    <message numerus="yes">
        <source>%1: %n question(s)</source>
        <translation>
            <numerusform>%1: %n question</numerusform>
            <numerusform>%1: %n questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::PointForm</name>
    <message numerus="yes">
        <source>Followed by %n quote(s)</source>
        <translation>
            <numerusform>Followed by %n quote</numerusform>
            <numerusform>Followed by %n quotes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::Tr</name>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) not imported.</source>
        <translation>
            <numerusform>%n file not imported.</numerusform>
            <numerusform>%n files not imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n critical flag(s)</source>
        <translation>
            <numerusform>%n critical flag</numerusform>
            <numerusform>%n critical flags</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n major flag(s)</source>
        <translation>
            <numerusform>%n major flag</numerusform>
            <numerusform>%n major flags</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minor flag(s)</source>
        <translation>
            <numerusform>%n minor flag</numerusform>
            <numerusform>%n minor flags</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n critical point(s) cannot be judged.</source>
        <translation>
            <numerusform>%n critical point cannot be judged.</numerusform>
            <numerusform>%n critical points cannot be judged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesser point(s) cannot be judged.</source>
        <translation>
            <numerusform>%n lesser point cannot be judged.</numerusform>
            <numerusform>%n lesser points cannot be judged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) cannot be judged.</source>
        <translation>
            <numerusform>%n point cannot be judged.</numerusform>
            <numerusform>%n points cannot be judged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n critical question(s) not answered yet.</source>
        <translation>
            <numerusform>%n critical question not answered yet.</numerusform>
            <numerusform>%n critical questions not answered yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n item(s) answered.</source>
        <translation>
            <numerusform>The %n item is answered.</numerusform>
            <numerusform>All %n items answered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n left</source>
        <translation>
            <numerusform>%1, %n left</numerusform>
            <numerusform>%1, %n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not answered</source>
        <translation>
            <numerusform>%n not answered</numerusform>
            <numerusform>%n not answered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) not imported.</source>
        <translation>
            <numerusform>%n record not imported.</numerusform>
            <numerusform>%n records not imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) read.</source>
        <translation>
            <numerusform>%n record read.</numerusform>
            <numerusform>%n records read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paper(s) added.</source>
        <translation>
            <numerusform>%n paper added.</numerusform>
            <numerusform>%n papers added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) attached to papers already listed.</source>
        <translation>
            <numerusform>%n document attached to papers already listed.</numerusform>
            <numerusform>%n documents attached to papers already listed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed paper(s) brought back.</source>
        <translation>
            <numerusform>%n removed paper brought back.</numerusform>
            <numerusform>%n removed papers brought back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n duplicate(s) joined.</source>
        <translation>
            <numerusform>%n duplicate joined.</numerusform>
            <numerusform>%n duplicates joined.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Missing details were filled in from %n of them.</source>
        <translation>
            <numerusform>Missing details were filled in from %n of them.</numerusform>
            <numerusform>Missing details were filled in from %n of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>%n more file</numerusform>
            <numerusform>%n more files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No room here for %n more critical point(s).</source>
        <translation>
            <numerusform>No room here for %n more critical point.</numerusform>
            <numerusform>No room here for %n more critical points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n major point(s)</source>
        <translation>
            <numerusform>%n major point</numerusform>
            <numerusform>%n major points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minor point(s)</source>
        <translation>
            <numerusform>%n minor point</numerusform>
            <numerusform>%n minor points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out until you keep or drop it: %n reworded point(s) that no answer raises any more.</source>
        <translation>
            <numerusform>Left out until you keep or drop it: %n reworded point that no answer raises any more.</numerusform>
            <numerusform>Left out until you keep or drop it: %n reworded points that no answer raises any more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answers have changed behind %n point(s) that you reworded.</source>
        <translation>
            <numerusform>The answers have changed behind %n point that you reworded.</numerusform>
            <numerusform>The answers have changed behind %n points that you reworded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You meant to come back to %n answer(s).</source>
        <translation>
            <numerusform>You meant to come back to %n answer.</numerusform>
            <numerusform>You meant to come back to %n answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n paper(s).</source>
        <translation>
            <numerusform>%1 holds %n paper.</numerusform>
            <numerusform>%1 holds %n papers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n reviewer(s) agree wherever two or more have answered</source>
        <translation>
            <numerusform>The %n reviewer agree wherever two or more have answered</numerusform>
            <numerusform>The %n reviewers agree wherever two or more have answered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reviewer(s) differ on %1 of %2 items</source>
        <translation>
            <numerusform>%n reviewer differ on %1 of %2 items</numerusform>
            <numerusform>%n reviewers differ on %1 of %2 items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paper(s) already in this project.</source>
        <translation>
            <numerusform>%n paper already in this project.</numerusform>
            <numerusform>%n papers already in this project.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have removed %n of them from the library; restore them to see the work.</source>
        <translation>
            <numerusform>You have removed %n of them from the library; restore them to see the work.</numerusform>
            <numerusform>You have removed %n of them from the library; restore them to see the work.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paper(s) new to this project.</source>
        <translation>
            <numerusform>%n paper new to this project.</numerusform>
            <numerusform>%n papers new to this project.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) changed in two places. Both versions are kept until someone chooses.</source>
        <translation>
            <numerusform>%n answer changed in two places. Both versions are kept until someone chooses.</numerusform>
            <numerusform>%n answers changed in two places. Both versions are kept until someone chooses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removal(s) of a paper, document or result not taken over.</source>
        <translation>
            <numerusform>%n removal of a paper, document or result not taken over.</numerusform>
            <numerusform>%n removals of a paper, document or result not taken over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n private note(s) of other people left out.</source>
        <translation>
            <numerusform>%n private note of other people left out.</numerusform>
            <numerusform>%n private notes of other people left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new or changed answer(s)</source>
        <translation>
            <numerusform>%n new or changed answer</numerusform>
            <numerusform>%n new or changed answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paper(s)</source>
        <translation>
            <numerusform>%n paper</numerusform>
            <numerusform>%n papers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not yet assessed on the Revision screen: %n point(s) of the last report.</source>
        <translation>
            <numerusform>Not yet assessed on the Revision screen: %n point of the last report.</numerusform>
            <numerusform>Not yet assessed on the Revision screen: %n points of the last report.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n answer(s).</source>
        <translation>
            <numerusform>It holds %n answer.</numerusform>
            <numerusform>It holds %n answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n row(s) of “%1” on %2, as rated by %3.</source>
        <translation>
            <numerusform>It holds %n row of “%1” on %2, as rated by %3.</numerusform>
            <numerusform>It holds %n rows of “%1” on %2, as rated by %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n reference(s).</source>
        <translation>
            <numerusform>It holds %n reference.</numerusform>
            <numerusform>It holds %n references.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier point(s) still open, out of %1.</source>
        <translation>
            <numerusform>%n earlier point out of %1 is still open.</numerusform>
            <numerusform>%n earlier points out of %1 are still open.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::TriageScreen</name>
    <message numerus="yes">
        <source>Left out: %n paper(s) with no file.</source>
        <translation>
            <numerusform>Left out: %n paper with no file.</numerusform>
            <numerusform>Left out: %n papers with no file.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caveat::VoteBars</name>
    <message numerus="yes">
        <source>%1: %n vote(s)</source>
        <translation>
            <numerusform>%1: %n vote</numerusform>
            <numerusform>%1: %n votes</numerusform>
        </translation>
    </message>
</context>
</TS>
