## Budgets

setting-stat_points = Attributspunkte
    .about = die Attributspunkte neuer Charaktere: 18 bis 90, `rolled` (9W10) oder `fast` (neun W10 zum Verteilen)
option-either = { $option } braucht eine ganze Zahl von { $min } bis { $max } oder eins von { $choices }, nicht „{ $typed }“.
cmd-character-check = Die Punkte eines Charakters mit den Budgets der Erschaffung vergleichen
    .name = Welche, mit Kommas; sonst dein aktiver
    .waive = Spielleitung: den Bogen so annehmen, dass er nichts mehr anmerkt
budgets-kept = { $name } hält die Budgets ein
budgets-not-kept = { $name } weicht von den Budgets ab
budgets-waived = Die Spielleitung nimmt den Bogen von { $name } so an
budgets-as-it-stands = Die Punkte von { $name } nach dem jetzigen Bogen
budgets-several = Die Budgets von { $names }
budgets-tally = { $spent } von { $allowed } Punkten
budgets-tally-unrolled = { $spent } Punkte
budgets-points = { $points } { $step ->
        [stats] Attributs
        [career] Berufs
       *[pickup] Wahl
    }{ $points ->
        [one] punkt
       *[other] punkte
    }
budgets-unspent = { $points } übrig
budgets-overspent = { $points } zu viel
budgets-no-role = keine Rolle
budgets-unrolled = die Attribute sind noch nicht gewürfelt
budgets-out-of-range = { $stat } liegt nicht zwischen { $min } und { $max }
budgets-misplaced = die Attribute sind nicht die gewürfelten { $rolled }
budgets-no-ability = { $skill } braucht mindestens 1
budgets-anothers = { $skill } gehört zu einer anderen Rolle
budgets-reminder = Für { $check }: { $advice }
budgets-basis = Das ist nur ein Hinweis. IP, Implantate und der Lebenslauf zählen nicht mit.
budgets-no-record = Von diesem Bogen ist die Erschaffung nicht bekannt. Hier zählt deshalb alles mit, und der Bogen selbst merkt nichts an.
budgets-button-waive = Annehmen (Spielleitung)

## Schritt für Schritt

cmd-character-build = Einen Charakter Schritt für Schritt erschaffen oder damit weitermachen
    .name = Mit wem es weitergeht; sonst dein unfertiger Charakter oder ein neuer
step-role = Rolle
step-stats = Attribute
step-career = Berufsfertigkeiten
step-pickup = Wahlfertigkeiten
step-funds = Startgeld
step-cyberware = Cyberware
step-gear = Ausrüstung
step-lifepath = Lebenslauf
build-first = Ein eigener Charakter
build-about = Wähl eine Rolle und gib einen Namen ein. Es folgen Attribute, Fertigkeiten, Geld, Cyberware, Ausrüstung und Lebenslauf, jeweils mit einem Vorschlag. Jeder Schritt wird gespeichert, und { $command } führt dich dorthin zurück.
build-title = { $name }: { $step } ({ $number }/{ $count })
build-pick-role = Rolle wählen …
build-raise = Um 1 erhöhen …
build-lower = Um 1 senken …
build-browse = Ansehen …
build-buy = Kaufen …
build-shelf-from = { $kind }, ab { $first }
build-button-begin = Schritt für Schritt
build-button-mend = Punkte verteilen
build-button-suggest = Vorschlag
build-button-type = Eintippen
build-button-real-dice = Echte Würfel
build-button-back = Zurück
build-button-next = Weiter: { $step }
build-button-finish = Fertig
build-hint-role = Die Rolle bestimmt die Spezialfähigkeit und die Berufsfertigkeiten. Ein Wechsel gibt deren Punkte zurück.
build-hint-stats = Jedes Attribut geht von { $min } bis { $max }. INT und REF ergeben auch die Wahlpunkte.
build-hint-fast = Neun Würfel werden zu den neun Attributen. Mit Eintippen ordnest du sie anders an.
build-hint-career = Ein Punkt ist eine Stufe, bis 10. Die erste Fertigkeit ist die Spezialfähigkeit, die das Einkommen bestimmt.
build-hint-choice = Statt { $listed } darfst du { $others } eintippen.
build-any-of-stat = andere { $stat }-Fertigkeiten
build-hint-pickup = Eintippen nimmt jede Fertigkeit. Die Muttersprache ist umsonst, etwa: Sprache (Deutsch) { $level }.
build-hint-funds = Ein W6 ergibt ein oder zwei Monatslöhne. Eine 5 oder 6 auf einem zweiten heißt arbeitslos.
build-hint-gear = Die Startausrüstung braucht keinen Waffenschein, und Panzerung wird angezogen. Munition gibt es mit { $buy }.
build-hint-cyberware = Sie kostet ihren Preis und etwas Menschlichkeit, ohne Operation. Optionen erscheinen, sobald du ihren Träger hast. Ein Gönner zahlt { $amount } davon, und dafür gehörst du ihm.
build-hint-lifepath = Ein Lebenslauf ist freiwillig. Er bringt Kontakte und vielleicht Geld, Schulden oder Fertigkeiten. Nichts zählt, bevor du ihn annimmst.
build-shelf-body = Körper
build-button-patron = Bei einem Gönner anheuern
build-patronage = Der Gönner zahlt noch { $amount }.
build-signed-on = { $name } heuert bei einem Gönner an, für Cyberware im Wert von { $amount }
build-implant = { $price }, Menschlichkeit -{ $loss }
build-last-humanity = { $item } könnte die letzte Menschlichkeit kosten. Wähl etwas Kleineres oder riskier es mit `/cyberware add`.
build-income = { $ability } { $level } bringt { $amount } im Monat.
build-money = { $money } zum Ausgeben
build-points-form = { $step }: { $points } Punkte
build-form-skills = Je eine Zeile, etwa: Fahren 3
build-form-rolled = Neun W10
build-form-fast = Neun W10, jede 1 und 2 neu gewürfelt
build-form-funds = Zwei W6: für das Ersparte und die Stelle
build-took-role = { $name } übernimmt die Rolle { $role }
build-rolled-stats = { $name } würfelt für die Attribute: { $faces }{ $typed ->
        [yes] {" "}(getippt)
       *[no] {""}
    }
build-rolled-funds = { $name } beginnt mit { $amount } und { $employed ->
        [yes] einer Stelle
       *[no] ohne Stelle
    } (Würfel { $savings } und { $job }{ $typed ->
        [yes] , getippt
       *[no] {""}
    }: { $months } × { $income })
build-purchase = { $item } ({ $price })
build-bought = { $name } kauft { $items }
build-is-finished = { $name } ist fertig. Um trotzdem weiterzumachen, gib `/character build` mit der Option `name` ein.
build-needs-role = Vorschläge richten sich nach der Rolle. Geh zurück und wähl eine.
build-needs-ability = Das Startgeld richtet sich nach der Spezialfähigkeit. Geh zurück zu den Berufsfertigkeiten und gib ihr mindestens 1.
build-nothing-to-roll = In diesem Schritt gibt es nichts mehr zu würfeln. `/character build` zeigt, wo du stehst.
build-nothing-to-suggest = Für { $money } ist nichts mehr zu haben, was zu dieser Rolle gehört. Wähl aus dem Menü, oder geh zurück zum Startgeld.
faces-impossible = Gib an, was jeder Würfel zeigt: { $count } Zahlen von { $min } bis { $max }, mit Leerzeichen dazwischen.

## Schnelle NSC

npc-rolled = wird ausgewürfelt{ $veteran ->
        [yes] {" "}mit mehr Fertigkeiten
       *[no] {""}
    }
