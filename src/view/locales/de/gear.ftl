## Regeln und Grenzen

setting-weight = Gewicht
    .about = ob die Traglast nur angezeigt wird oder auch bremst
setting-resale = Wiederverkauf
    .about = wie viel Prozent des Listenpreises ein Verkauf bringt
cause-overloaded = überladen
limit-stacks = Ein Charakter hat höchstens { $most } Posten Ausrüstung. Verkaufe erst einen oder wirf ihn weg.
limit-count = Ein Posten umfasst höchstens { $most } Stück. Gib eine kleinere Anzahl an.
limit-notes = Ein Charakter oder eine Kampagne hat höchstens { $most } Notizen. Entferne erst eine.
gear-kg = { $kg } kg
gear-pack = { $figures } je { $pack }

## Munition

impossible-used-up = Einmal geworfen ist sie weg: { $weapon }. Mehr bekommt { $name } mit `/gear buy` oder `/gear add`.
impossible-no-rounds = { $name } hat keine { $rounds } für { $weapon } dabei. Besorge welche mit `/gear buy` oder `/gear add`, oder wechsle die Sorte mit `/weapon load`.
gear-grenades = noch { $left }
gear-rounds-left = noch { $count } Schuss im Vorrat
gear-magazines-left = { $count ->
        [0] kein Ersatzmagazin
        [one] 1 Ersatzmagazin
       *[other] { $count } Ersatzmagazine
    }

## /gear

cmd-gear = Alles, was ein Charakter besitzt: Ausrüstung, Munition, Waffen und Panzerung
cmd-gear-add = Etwas umsonst hinzufügen, aus dem Katalog oder unter beliebigem Namen
    .item = Etwa Seil, Uzi oder 9 mm Munition, oder ein eigener Name
    .count = Wie viele; sonst eins oder eine Schachtel Munition
    .weight = Was eins wiegt, in kg
    .price = Der Listenpreis von einem
cmd-gear-buy = Ausrüstung, Munition, eine Waffe oder Panzerung kaufen
    .item = Etwa Seil, Uzi, 9 mm Munition oder Uzi Munition panzerbrechend
    .count = Wie viele; sonst eins oder eine Schachtel Munition
    .price = Der Gesamtpreis, falls die Spielleitung einen anderen nennt als die Liste
    .black_market = Bei einer Schusswaffe: ohne Waffenschein kaufen, unregistriert
cmd-gear-sell = Etwas für einen Teil des Listenpreises verkaufen
    .item = Was verkauft wird
    .count = Wie viele; sonst eins oder eine Schachtel Munition
    .price = Der Gesamtpreis, falls die Spielleitung einen anderen nennt
    .black_market = Bei einer Schusswaffe: verkaufen, ohne dass die Polizei es erfährt
cmd-gear-give = Etwas einem anderen Charakter geben
    .item = Was weitergegeben wird
    .to = Wer es bekommt
    .count = Wie viele; sonst eins oder eine Schachtel Munition
    .black_market = Bei einer Schusswaffe: übergeben, ohne dass die Polizei es erfährt
cmd-gear-drop = Etwas vom Bogen streichen
    .item = Was verbraucht, verloren oder weggeworfen ist
    .count = Wie viele; sonst eins oder eine Schachtel Munition
cmd-gear-stash = Etwas zu Hause einlagern, wo es nichts wiegt, oder es wieder holen
    .item = Was eingelagert oder geholt wird
    .count = Wie viele; sonst alle
    .fetch = Stattdessen aus dem Lager holen
cmd-gear-list = Alles, was ein Charakter besitzt, und was es wiegt
unknown-ware = Im Katalog heißt nichts „{ $typed }“. `/catalog show` zeigt alles, Munition heißt nach ihrem Kaliber wie `9 mm Munition`, und `/gear add` nimmt jeden Namen.
unknown-belonging = „{ $typed }“ gehört diesem Charakter nicht. `/gear list` zeigt, was er hat.
denial-too-few = { $name } hat davon nur { $has }: { $item }. Gib bei `count` weniger an.
gear-or-your-own = Soll es so heißen, wie du es getippt hast, gib `weight` oder `price` dazu.
gear-has-its-figures = { $item } ist eine Waffe oder Panzerung und bringt Gewicht und Preis mit. Lass `weight` und `price` weg.
gear-bad-weight = Ein Gewicht ist eine Zahl in Kilogramm von 0 bis { $most }, etwa `2`, `0,5` oder `250 g`.
gear-fetches-nothing = { $item } bringt laut Liste nichts ein. Mach mit der Spielleitung einen `price` aus, oder wirf es mit `/gear drop` weg.
gear-is-there-already = { $fetch ->
        [yes] Davon ist nichts eingelagert: { $item }. Lass `fetch` weg, um es einzulagern.
       *[no] Davon ist schon alles eingelagert: { $item }. Mit `fetch:true` holst du es.
    }
gear-is-an-implant = { $item } ist ein Implantat, dafür braucht es eine Operation. Nimm { $command }.
gear-too-heavy = { $name } würde { $weight } tragen und kann { $lift } heben. Nimm weniger, oder schaff Platz mit `/gear stash` oder `/gear drop`.
gear-cannot-lift = So viel kann { $name } nicht heben. Gib weniger.
gear-list = Was { $name } besitzt
gear-none = Noch nichts. Dafür gibt es { $commands }.
gear-stash = Eingelagert
gear-is-stashed = eingelagert
gear-is-worn = angelegt
gear-damaged = beschädigt
gear-load = { $name } trägt { $weight } von { $carry }
gear-overloaded = überladen, mit REF -2 und halber Bewegung
gear-unlisted = Das steht nicht im Katalog, also wiegt es { $weight } und hat keinen Preis.
gear-sold = { $name } verkauft { $item } für { $price }
gear-given = { $name } gibt { $to }: { $item }
gear-stashed = { $name } { $fetch ->
        [yes] holt
       *[no] lagert ein
    }: { $item }
button-put-on = Anlegen

## /loot

cmd-loot = Nehmen, was Gefallene bei sich hatten, sobald die Spielleitung es freigibt
    .from = Spielleitung: von wem, mit Kommas oder als Ganger 1-5; sonst von allen gefallenen NSC
loot-title = Beute von { $name }{ $others ->
        [0] {""}
        [one] {" "}und noch jemandem
       *[other] {" "}und { $others } anderen
    }
loot-taken = { $name } nimmt: { $things }{ $more ->
        [0] {""}
       *[other] {" "}und { $more } mehr
    }
loot-nothing-left = Es ist nichts mehr zu holen.
loot-pick = Nehmen…
button-take-all = Alles nehmen
button-loot = Beute
loot-needs-gm = Nur die Spielleitung gibt Beute frei. `/loot` allein zeigt, was freigegeben ist.
loot-still-up = { $name } ist weder tot noch hilflos. Mit `/gear give` lässt sich etwas übergeben.
loot-nobody = { $gm ->
        [yes] Kein gefallener NSC hat etwas bei sich. Nenne mit `from`, wessen Sachen du sonst freigibst.
       *[no] Es gibt nichts zu holen, bis die Spielleitung es mit `/loot` freigibt.
    }
loot-is-gone = Das ist nicht mehr zu haben. `/loot` zeigt, was noch da ist.

## Der Katalog

cmd-catalog-gear = Spielleitung: Alltagsausrüstung aufnehmen oder ändern
    .item = Der Name; bei einem bekannten ersetzen deine Angaben die bisherigen Werte
    .cost = Der Preis in Eurobucks
    .weight = Das Gewicht in kg; sonst 1
    .pack = Für wie viele Preis und Gewicht gelten; sonst für eins
catalog-section-gear = Ausrüstung
catalog-no-gear = { $item } ist eine Waffe oder Panzerung. Ändere sie mit `/catalog add`, oder wähle einen anderen Namen.

## /note

cmd-note = Notizen und Kontakte, bei einem Charakter oder der Kampagne
cmd-note-add = Eine Notiz oder einen Kontakt aufschreiben
    .text = Was du dir merken willst
    .character = Wessen Notiz es ist; sonst die deines aktiven Charakters
    .about = Der Kontakt, Ort oder Auftrag, um den es geht
    .secret = Nur du und die Spielleitung können sie lesen
    .campaign = Bei der Kampagne ablegen statt bei einem Charakter
cmd-note-list = Die Notizen eines Charakters und der Kampagne
    .about = Nur die, in denen das vorkommt
cmd-note-remove = Eine Notiz entfernen
    .text = Ein paar ihrer Wörter oder ihre Nummer in der Liste
sheet-page-notes = Notizen
notes-added = Eine neue Notiz für { $name }
notes-removed = Eine Notiz weniger für { $name }
notes-the-campaign = die Kampagne
notes-campaign = Die Kampagne
notes-secret = { $gm_only ->
        [yes] nur Spielleitung
       *[no] geheim
    }
notes-none = Es gibt keine. Schreib eine mit { $command }.
notes-one-place = Eine Notiz gehört einem Charakter oder der Kampagne. Gib `character` oder `campaign:true` an, nicht beides.
notes-secret-needs-character = Geheimnisse der Kampagne hat nur die Spielleitung. Leg deins bei einem eigenen Charakter ab.
notes-of-the-campaign = Diese Notiz gehört der Kampagne, also kann nur die Spielleitung sie entfernen.
notes-ambiguous = Darauf passen mehrere Notizen: { $numbers }. Gib eine dieser Nummern an, die `/note list` zeigt.
notes-unknown = Keine Notiz hat diese Wörter oder diese Nummer. `/note list` zeigt sie.
