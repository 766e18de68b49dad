street-someone = Unbekannt
street-bought = { $name } kauft { $item } für { $price }
street-needs-words = { $option } braucht mindestens einen Buchstaben oder eine Ziffer.

## Geld

cmd-money = Geld und Kassenbuch eines Charakters zeigen, einnehmen, ausgeben oder jemanden bezahlen
    .amount = Einnahme, oder mit Minus Ausgabe, etwa 250 oder -37,50
    .to = Den Betrag an diesen Charakter zahlen, oder an jeden von mehreren
    .note = Wofür es ist
    .character = Wessen Geld; mehrere mit Kommas oder party. Sonst dein aktiver Charakter
money-thousands-mark = {"."}
money-decimal-mark = ,
money-amount = { $amount } eb
money-not-an-amount = Das ist kein Geldbetrag. Schreib ihn wie `250` oder `37,50`.
money-ambiguous = In einem Betrag wie `1.234` kann das Zeichen Tausender oder Nachkommastellen meinen. Schreib `1234` oder `1,23`.
money-too-precise = Geld hat höchstens zwei Nachkommastellen. Runde es, etwa auf `37,50`.
money-too-large = Der größte Betrag ist { $most }. Nimm einen kleineren.
money-negative-price = Ein Preis kann nicht unter 0 liegen. Für ein Geschenk gib `0` an.
money-needs-amount = Gib `amount` an: `250` nimmt das ein, `-250` gibt es aus, und `250` mit `to` zahlt es an jemanden.
money-balance = { $name } hat { $amount }
money-booked = { $name } { $gained ->
        [yes] nimmt { $amount } ein
       *[no] gibt { $amount } aus
    }
money-paid = { $name } zahlt { $amount } an { $other }
money-paid-to-each = { $name } zahlt je { $amount } an { $names }
money-paid-by-each = { $names } zahlen je { $amount } an { $other }
money-booked-each = Je { $amount } { $gained ->
        [yes] für
       *[no] von
    } { $names }
money-of = Das Geld von { $names }
money-lists-on-both-sides = Mehrere können an einen zahlen oder einer an mehrere. Nenne bei `character` oder bei `to` nur einen Charakter.
money-income = Einkommen: { $amount } im Monat, das nächste { $days ->
        [one] morgen
       *[other] in { $days } Tagen
    }
money-hint = Noch ist nichts gebucht. Probier `/money amount:500 note:Vorschuss`.
money-older = … und { $count } ältere
money-party = { $from ->
        [yes] von
       *[no] an
    } { $name }
money-for-sheet = im Bogen eingetragen
money-for-income = Einkommen{ $months ->
        [one] {""}
       *[other] {" "}für { $months } Monate
    }
money-for-bought = { $item } gekauft
money-for-sold = { $item } verkauft
money-for-built = Teile für { $item }
money-for-showdown = Showdown

## Der Kalender

cmd-calendar = Der Kalender der Kampagne
cmd-calendar-advance = Zeit vergehen lassen: Effekte enden, Wunden heilen, Einkommen fließen und Waffenscheine kommen an
    .days = Wie viele Tage
    .hours = Wie viele Stunden
    .minutes = Wie viele Minuten
    .anyway = Nicht erst nach Sterbenden fragen
cmd-calendar-show = Der heutige Tag, der nächste Zahltag und laufende Anträge
calendar-button-anyway = Trotzdem vergehen lassen
calendar-day = Tag { $day }
calendar-passed = { $days ->
        [one] Ein Tag vergeht
       *[other] { $days } Tage vergehen
    }: Es ist Tag { $day }
calendar-outlook = Zahltag ist { $payday ->
        [one] morgen
       *[other] in { $payday } Tagen
    }, und { $year ->
        [one] morgen
       *[other] in { $year } Tagen
    } werden alle ein Jahr älter.
calendar-issued = der Waffenschein { $what } ist angekommen
calendar-voided = { $what } wird wegen einer Vorstrafe verweigert
calendar-healed = heilt { $bruise ->
        [0] { $kill }
       *[other] { $kill } Wund- und { $bruise } Prellschaden
    } ({ $wound })
calendar-earned = verdient { $amount } und hat { $balance }
calendar-aged = ist jetzt { $age }

## Die Schneiderei

cmd-tailor = Ein Kleidungsstück nach Buch und nach Realityhack berechnen und als Panzerung kaufen
    .garment = Etwa Jacke, Weste oder Trenchcoat
    .leather = Aus Leder
    .quality = Von schlecht bis Superchic; sonst durchschnittlich
    .style = Von Standard bis Haute Couture; sonst Standard
    .options = Extras, etwa: Leuchtflächen, Reactimesh
    .sp = Auf diesen Panzerungswert panzern
    .buy = Den Preis der Kampagne zahlen und es anziehen
garment-weight-light = leichtes
garment-weight-medium = mittelschweres
garment-weight-heavy = schweres
tailor-unknown-garment = „{ $typed }“ wird hier nicht geschneidert. Wähle aus: { $names }.
tailor-unknown-quality = „{ $typed }“ ist keine Qualität. Wähle aus: { $names }.
tailor-unknown-style = „{ $typed }“ ist kein Stil. Wähle aus: { $names }.
tailor-unknown-option = „{ $typed }“ ist kein Extra. Wähle aus diesen, mit Kommas dazwischen: { $names }.
tailor-no-leather = { $garment } gibt es nicht in Leder. Lass `leather` weg, oder nimm Weste, Jacke oder Mantel.
tailor-too-much-armor = { $garment } ist ein { $weight } Kleidungsstück und trägt höchstens SP { $most }. Senke `sp`{ $heaviest ->
        [yes] .
       *[other] , oder nimm etwas Schwereres.
    }
tailor-priceless = Diese Preisliste ergibt für { $garment } einen unmöglichen Preis. Sag denen Bescheid, die den Bot betreiben.
tailor-quote = { $garment }: { $book } nach Buch, { $additive } additiv
tailor-leather = Leder
tailor-lining = SP { $sp }:
tailor-start = Grundpreis: { $working } = { $start }
tailor-multipliers = Faktoren: { $multipliers }
tailor-price = { $book ->
        [yes] Buch
       *[no] Additiv (Realityhack)
    }: { $working } = { $price }{ $charged ->
        [yes] {" "}← gilt hier
       *[no] {""}
    }
tailor-armor = Weiche Panzerung: SP { $sp }, Behinderung { $ev }, schützt: { $covers }{ $rounded ->
        [yes] ; berechnet wie SP { $row }
       *[no] {""}
    }
tailor-name = { $garment } nach Maß{ $leather ->
        [yes] {" "}(Leder)
       *[no] {""}
    }
tailor-worn = Als äußerste Lage angezogen. SP jetzt: { $sp }{ $penalty ->
        [0] {""}
       *[other] {" "}· REF -{ $penalty }
    }
tailor-stowed = Es wäre eine vierte Lage und kommt darum ins Gepäck. Zieh mit `/armor remove` etwas aus, dann `/armor wear` { $item }.
tailor-button-buy = Kaufen

## Showdowns

cmd-gamble = Der Showdown des Gamblers: ein Bluffspiel mit verdeckten Blättern
cmd-gamble-showdown = Einen anderen Charakter zum Showdown fordern, um Eurobucks oder einen Einsatz in Worten
    .opponent = Wen du forderst
    .ante = Der Grundeinsatz beider Seiten in eb; sonst 10
    .limit = Was jede Seite höchstens setzen kann, in eb; sonst zehn Grundeinsätze
    .stake = Worum außerdem gespielt wird, in Worten
cmd-gamble-show = Einen laufenden Showdown mit seinen Knöpfen neu zeigen
    .character = Wessen Showdown; sonst deiner
cmd-gamble-raise = Um einen Betrag deiner Wahl oder in Worten erhöhen
    .amount = Um wie viel; sonst um einen Grundeinsatz
    .stake = Was du zusätzlich setzt, in Worten
    .character = Wer erhöht; sonst wen du spielst
cmd-gamble-threaten = Mit echten Würfeln drohen: ein Blickduell, das dem Verlierer 3 vom Blatt nimmt
    .character = Wer droht; sonst wen du spielst
showdown-button-accept = Annehmen
showdown-button-decline = Ablehnen
showdown-button-hand = Mein Blatt
showdown-button-raise = Erhöhen
showdown-button-call = Mitgehen
showdown-button-fold = Aussteigen
showdown-button-read = Durchschauen
showdown-button-threaten = Drohen
showdown-button-abandon = Abbrechen
showdown-raise-by = Erhöhen um …
showdown-title = Der Showdown geht weiter
showdown-challenge = { $name } fordert { $other } zum Showdown
showdown-terms = Grundeinsatz { $ante }, Limit je { $limit }
showdown-stakes = Es geht um: { $stakes }
showdown-how = Beide bekommen ein verdecktes Blatt aus 3W10 + halbem Lucky Sense. Wer am Zug ist, erhöht, geht mit oder steigt aus; vorher darfst du einmal durchschauen und einmal drohen.
showdown-credit = Der Gambler und Lucky Sense sind © Karsten, cyberpunk2020.de. Der Showdown und wo Lucky Sense gilt, sind Firefights eigene Regeln.
showdown-dealt = { $name } nimmt an, und die Blätter sind verteilt
showdown-staked = { $amount } gesetzt
showdown-raises-left = { $count ->
        [0] darf nicht mehr
       *[other] darf noch { $count }-mal
    } erhöhen
showdown-shaken = Blatt -{ $penalty }
showdown-has-read = Durchschauen verbraucht
showdown-has-threatened = hat gedroht
showdown-turn = { $name } ist am Zug.
showdown-to-call = Mitgehen kostet { $amount }; das Limit ist { $limit }.
showdown-raised = { $name } erhöht{ $named ->
        [yes] {" "}um { $what }
       *[no] {" "}den Einsatz
    }
showdown-hand = Das Blatt von { $name } zählt { $worth }
showdown-lucky-sense = halber Lucky Sense { $bonus }
showdown-threat = Drohungen { $penalty }
showdown-scale = Das siehst nur du. 3W10 reichen von 3 bis 30, und die Hälfte aller Würfe ist 17 oder mehr.
showdown-your-read = Dein Eindruck: { $tell }
showdown-reads = { $name } versucht, { $other } zu durchschauen
showdown-tell-higher = Das Blatt von { $name } scheint höher zu sein als deins.
showdown-tell-not_higher = Das Blatt von { $name } scheint nicht höher zu sein als deins.
showdown-tell-nothing = { $name } lässt sich nichts anmerken.
showdown-read-may-lie = Ein guter Bluff sieht genauso aus wie die Wahrheit. Du bist weiter am Zug.
showdown-threatened = { $won ->
        [yes] { $name } starrt { $other } nieder: { $penalty } weniger für das Blatt von { $other }
       *[no] { $other } hält stand: { $penalty } weniger für das Blatt von { $name }
    }
showdown-roll = { $name }: { $working }{ $fumble ->
        [yes] , ein Patzer
       *[no] {""}
    }
showdown-ended = { $name } { $called ->
        [yes] geht mit
       *[no] steigt aus
    }{ $result }
showdown-wins = { $other ->
        [yes] , und { $name }
       *[no] {" "}und
    } gewinnt{ $money ->
        [yes] {" "}{ $amount }
       *[no] {""}
    }
showdown-tie = : Gleichstand, und die Einsätze gehen zurück
showdown-hands-stay-hidden = Die Blätter bleiben für immer verdeckt.
showdown-short-call = { $name } konnte den Einsatz nicht halten und hat alles gesetzt, was da war. Der Rest ging zurück.
showdown-stays = { $name } ist die letzte Erhöhung nicht mitgegangen und hat um den bisherigen Einsatz gespielt. Der Rest ging zurück.
showdown-no-way-out = { $name } sitzt in einem Showdown. Spiel ihn erst zu Ende, oder frag die Spielleitung.
showdown-offers-to-leave = { $name } bietet an, den Showdown abzubrechen; { $other } kann mit Abbrechen zustimmen
showdown-abandoned = Der Showdown von { $name } und { $other } { $dealt ->
        [yes] ist abgebrochen, und die Einsätze gehen zurück
       *[no] fällt aus
    }
showdown-limit-below-ante = Das Limit kann nicht unter dem Grundeinsatz von { $ante } liegen. Erhöhe `limit`, oder senke `ante`.
showdown-nothing-at-stake = Es ginge um nichts. Gib `ante` oder `limit` über 0 an, oder mit `stake` einen Einsatz in Worten.
showdown-which = { $any ->
        [yes] Es laufen mehrere Showdowns. Sag mit `character`, wessen du meinst.
       *[no] So einen Showdown gibt es nicht. Beginne einen mit `/gamble showdown`.
    }
showdown-not-playing = Du sitzt nicht an diesem Tisch. Beginne mit `/gamble showdown` einen eigenen Showdown.
showdown-not-yours-to-accept = Annehmen kann nur { $name }. Zurückziehen kannst du mit Ablehnen.
showdown-not-your-hand = Nur wer das Blatt von { $name } bekommen hat, darf es ansehen oder damit durchschauen, nicht einmal die Spielleitung.
showdown-moved-on = Seit dieser Nachricht wurde erhöht. Nimm die neueste, oder `/gamble show`.

## Ablehnungen

denial-too-poor = Das kostet { $needed }, und { $name } hat { $has }. Mit `/money amount:…` buchst du mehr.
denial-cannot-pay = { $name } kann das nicht bezahlen. Frag die Spielleitung.
denial-too-rich = Damit hätte { $name } mehr Geld, als ein Bogen fasst. Nimm einen kleineren Betrag.
denial-with-oneself = Dazu gehören zwei Charaktere. Nenne einen anderen.
denial-end-of-calendar = Der Kalender endet nach 500 Jahren. Lass weniger Tage vergehen.
denial-playing = { $name } spielt schon einen Showdown. Beende ihn erst oder brich ihn ab: `/gamble show` hat die Knöpfe.
denial-showdown-over = Dieser Showdown ist vorbei. Beginne einen neuen mit `/gamble showdown`.
denial-not-dealt = Die Blätter werden erst verteilt, wenn { $name } auf Annehmen drückt.
denial-already-dealt = Die Blätter sind schon verteilt. `/gamble show` hat die Knöpfe.
denial-void = Dieser Showdown war schon zu Ende, und seine Blätter sind vernichtet. Abbrechen gibt die Einsätze zurück, `/redo` stellt das Ende wieder her.
denial-out-of-turn = { $name } ist am Zug. Warte den Zug ab.
denial-no-raises-left = { $name } hat schon { $most }-mal erhöht, öfter geht es nicht. Geh mit oder steig aus.
denial-at-limit = Der Einsatz hat das Limit erreicht. Geh mit oder steig aus.
denial-raise-size = { $money ->
        [yes] Eine Erhöhung liegt über 0 und wegen des Limits bei höchstens { $room }.
       *[no] In diesem Showdown geht es nicht um Geld. Erhöhe mit `stake`, in Worten.
    }
denial-raise-too-dear = Diese Erhöhung kostet { $needed }, und so viel hat { $name } nicht. Erhöhe um weniger, geh mit oder steig aus.
denial-already-read = { $name } hatte schon den einen Versuch zu durchschauen. Mein Blatt zeigt, was er ergab.
denial-already-threatened = { $name } hat schon einmal gedroht. Erhöhe, geh mit oder steig aus.
