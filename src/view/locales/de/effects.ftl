## Words

time-turns = Züge
time-rounds = Runden
time-minutes = Minuten
time-hours = Stunden
time-days = Tage
duration-turns = { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
duration-rounds = { $count } { $count ->
        [one] Runde
       *[other] Runden
    }
duration-minutes = { $count } { $count ->
        [one] Minute
       *[other] Minuten
    }
duration-hours = { $count } { $count ->
        [one] Stunde
       *[other] Stunden
    }
duration-days = { $count } { $count ->
        [one] Tag
       *[other] Tage
    }
time-to-round = bis Runde { $round }
time-more-turns = { $count ->
        [0] dieser Zug
        [one] noch 1 Zug
       *[other] noch { $count } Züge
    }
end-next_roll = nächster Wurf
end-next_attack = nächster Angriff
end-fight_ends = Ende des Kampfes
end-healed = geheilt
end-removed = entfernt
change-none = keine
change-damage = Schaden
change-sp = SP
change-all = alle
state-helpless = hilflos
state-dazed = verliert den Zug
harming-direct = direkter Schaden
harming-fire = Feuerschaden
harming-acid = Säureschaden
habit-mental = psychische Sucht
habit-physical = körperliche Sucht
resist-poison = Giftwurf
resist-gas = Gaswurf
resist-habit = Suchtwurf
tag-sight = Sicht
tag-hearing = Gehör
tag-smell = Geruch
tag-pain = Schmerz
tag-linked = verbunden
tag-dim = Zwielicht
tag-dark = Finsternis
tag-flash = Blitz
tag-noise = Lärm
tag-gas = Gas
tag-pulse = Impuls
edge-fire = Feuer
test-resist = { $name } wehrt sich: { $roll }
check-fails = misslingt: { $cause }
damage-halved = halbiert
catalog-section-drugs = Drogen
catalog-section-hazards = Gefahren
limit-effects = Auf einem Charakter liegen höchstens { $most } Effekte zugleich. Beende erst einen mit `/effect remove`.
unknown-hazard = Keine Gefahr und keine Droge heißt „{ $typed }“. Wähl etwas aus der Liste oder sag, was es bewirkt, etwa `changes:REF -2`.
unknown-running_effect = „{ $typed }“ wirkt nicht auf diesen Charakter. `/effect list` zeigt seine Effekte.
unknown-usable = Dieser Charakter hat kein Implantat und keine Ausrüstung „{ $typed }“ bei sich. `/gear list` und `/cyberware list` zeigen, was er hat.

## What an effect does

effect-strength = Stärke
effect-leap = Sprung
effect-healing = Heilung
effect-fails = misslingen
effect-damage = { $dice } { $harming } pro Zug
effect-damage-by-height = { $dice } Schaden je { $metres } m
effect-switches-off = schaltet ab: { $host }
effect-off = { $site } aus
effect-each-turn = in jedem Zug droht: { $name }
effect-chance = { $most } von 10
effect-stun = Betäubungswurf { $modifier }
effect-halved = { $save } halbiert
effect-one-of = eines von { $names }
effect-then = danach { $what }
until-healed = zur Heilung
sheet-addiction = Abhängig von { $drug } ({ $kind }), seit { $days ->
        [one] 1 Tag
       *[other] { $days } Tagen
    } ohne Dosis
panel-cloud = { $gas } hängt von { $from } bis { $to } m, bis Runde { $round }

## Its course

headline-exposes = { $count ->
        [0] { $hazard } von { $name } wirkt auf niemanden
       *[other] { $name } erwischt { $names } mit { $hazard }
    }
course-spared = { $name } bleibt verschont: { $from }
course-harms = { $what } verletzt { $name }
course-corroded = Es frisst sich in die Panzerung ({ $location })
course-ended = { $what } endet für { $name }
course-hooked = { $name } ist jetzt abhängig von { $drug }
news-ended = { $what } ist vorbei
news-begun = { $what } hat eingesetzt
news-hooked = abhängig von { $drug }
news-grown = { $item } wirkt jetzt voll
news-humanity = { $points } Menschlichkeit verloren
effect-on = { $what } bei { $name } ({ $left })
effect-still-running = Wirkt noch: { $effects }. `/calendar advance` lässt die Zeit vergehen.
threatened-title = In dieser Zeit könnte jemand sterben
threatened-ask = Entzug oder eine Gefahr wird Schaden anrichten. `/effect remove` beendet das. Noch ist keine Zeit vergangen.
calendar-time-passed = { $time } später ist Tag { $day }, { $clock } Uhr
calendar-how-long = Sag, wie lange, von einer Minute bis zu { $most } Tagen, etwa `/calendar advance days:7` oder `/calendar advance hours:3`.
calendar-too-much = Bei so vielen Süchtigen vergehen höchstens { $most } Tage auf einmal. Lass die Zeit in mehreren Schritten vergehen.
impossible-incapable = { $name } kann gerade nicht handeln. `/effect list` zeigt, warum und wie lange.
odds-hazard = Gezählt ist nur der Treffer, nicht was { $hazard } sonst noch bewirkt.

## /effect

cmd-effect = Drogen, Feuer, Gas und Entscheidungen, die eine Zeit lang wirken
cmd-effect-add = Einen Effekt beginnen: eine Gefahr oder Droge mit Namen, oder etwas mit eigenen Änderungen
    .name = Etwa Feuer, Tränengas oder Blind; mit changes ein beliebiger Name
    .character = Wer, mit Kommas, oder party, enemies oder all; sonst dein aktiver Charakter
    .changes = Etwa: REF -2, Pistole +1, Initiative +3, Betäubungswürfe +2, Angriffe -1, Proben -1
    .until = Etwa 3 Runden, 2 Züge, 10 Minuten, 5 Tage oder nächster Wurf
    .distance = Bei einem Sturz: wie viele Meter
    .location = Bei Säure: wo sie auftrifft
    .roll = Dein echter W10 für den Wurf gegen Gift oder Gas
    .damage = Die Summen deiner echten Schadenswürfel, Zug für Zug
cmd-effect-list = Was auf einen Charakter wirkt, was es tut und wann es endet
cmd-effect-resist = Würfeln, um einen Effekt zu beenden: ein Feuer löschen oder von einer Droge loskommen
    .name = Welches Feuer oder welche Sucht; sonst das erste
cmd-effect-remove = Einen Effekt oder eine Sucht beenden, ohne Wurf
    .name = Welcher
    .character = { cmd-effect-add.character }
effect-added = { $what } bei { $names }
effect-removed = { $what } endet für { $names }
effect-no-hold = Es bleibt ohne Wirkung.
effect-quits = { $name } kommt { $success ->
        [yes] von { $what } los
       *[no] nicht von { $what } los
    }
effect-shakes-off = { $name } wird { $what } { $success ->
        [yes] los
       *[no] nicht los
    }
effect-button-resist = { $what } löschen
effect-idle-option = Bei { $what } bewirkt { $option } nichts. Lass es weg.
effect-how-far = { $what } richtet sich nach der Höhe. Gib die Meter als `distance` an.
impossible-no-escape = Bei { $name } wirkt nichts dergleichen, was ein Wurf beenden könnte. `/effect remove` beendet einen Effekt ohne Wurf.
impossible-not-clean = { $name } kann den Ausstieg nach { $days ->
        [one] einem weiteren Tag
       *[other] { $days } weiteren Tagen
    } ohne Dosis versuchen.
changes-malformed = „{ $typed }“ ist keine Änderung. Schreib, was sich ändert, ein Vorzeichen und eine Zahl bis { $most }, mit Kommas dazwischen, etwa `REF -2, Pistole +1`.
changes-subjects = Außer Attributen und Fertigkeiten lässt sich ändern: { $others }.
changes-only-added = In „{ $typed }“ geht nur `+` oder `-`. `=` und `x` gibt es für Attribute, Stärke, Sprung und Heilung.
changes-no-tag = In „{ $typed }“ stehen Wörter hinter der Zahl. Trenne Änderungen mit Kommas. Eine Änderung an Würfen lässt sich nur hierauf beschränken: { $tags }.
changes-no-armor = Ein Effekt kann keine SP ändern. Leg stattdessen mit `/armor wear` eine Schicht an.
changes-damage = Ein Effekt kann ausgeteilten Schaden nicht erhöhen. Für Schaden, den man in jedem Zug erleidet, schreib `1W6 Schaden`, ohne Vorzeichen.
changes-too-many = Ein Effekt hat höchstens { $most } Änderungen. Teile ihn in zwei.
until-malformed = „{ $typed }“ ist kein Ende. Gib Züge, Runden, Minuten, Stunden oder bis zu { $most } Tage an, etwa `3 Runden`, oder wähl aus der Liste.

## /use

cmd-use = Ein Implantat einschalten, eine Droge nehmen, eine Ladung legen oder etwas verbrauchen
    .item = Was benutzt wird; ohne Angabe kommt ein Menü
    .target = Wer die Dosis bekommt oder von der Ladung erfasst wird
    .roll = Dein echter Würfel für die Dauer; bei einer Ladung der für die Probe
    .count = Bei einer Ladung: wie viele Einheiten
    .at = Bei einer Ladung: ihr Ort auf der Linie, in Metern
    .sp = Bei einer Ladung: die SP dessen, woran sie haftet
    .damage = Bei einer Ladung: die Summe deiner echten Schadenswürfel
use-button = Benutzen
use-button-item = { $item } benutzen
use-what = Was benutzt { $name }?
use-title = { $name } benutzt { $item }
use-on = { $name } benutzt { $item } bei { $names }
use-left = { $left } übrig
use-nothing = { $name } hat kein einsatzbereites Implantat und keine Droge. Die gibt es mit `/gear buy` und `/cyberware install`.
use-no-charge = { $item } ist kein Sprengstoff. Lass `count`, `at`, `sp` und `damage` weg.
use-own-implant = { $item } wirkt nur auf den Träger selbst. Lass `target` weg.
use-explodes = { $item } von { $name } macht { $damage } Schaden im Umkreis von { $radius } m
use-dud = { $item } von { $name } ist ein Blindgänger
use-breach = { $damage } gegen SP { $sp }: { $breached ->
        [yes] Der Durchbruch gelingt.
       *[no] Es hält.
    }
duration-no-die = Wie lange das wirkt, wird nicht gewürfelt. Lass `roll` weg.
duration-impossible = Die Würfel von { $dice } können nicht { $typed } zeigen. Gib nur sie an, von { $min } bis { $max }.
impossible-passive = { $item } wirkt von selbst und muss nicht eingeschaltet werden. `/cyberware list` zeigt, was es tut.
impossible-not-running = { $item } von { $name } ist außer Betrieb. `/cyberware list` zeigt den Zustand samt Träger.
impossible-recharging = { $item } von { $name } läuft noch oder lädt auf. `/effect list` zeigt, wie lange.
impossible-used-up-today = { $item } von { $name } ist für heute verbraucht. Nach `/calendar advance days:1` geht es wieder.
impossible-too-few-carried = { $name } hat nur { $left } × { $item } dabei. Nimm weniger oder besorge mehr mit `/gear buy`.

## A group's own

cmd-catalog-drug = Spielleitung: eine Droge aufnehmen oder ändern
    .item = Ihr Name
    .changes = { cmd-effect-add.changes }
    .until = Wie lange eine Dosis wirkt, etwa 1W6+1 Stunden
    .cost = Der Preis einer Dosis
    .habit = Die Sucht, die sie auslösen kann
cmd-catalog-hazard = Spielleitung: eine Gefahr für /effect add aufnehmen oder ändern
    .item = Ihr Name
    .changes = Etwa: 1W6 Schaden, REF -2, blind
    .until = { cmd-effect-add.until }
    .save = Der Wurf, der sie halbiert

## /rules explain

topic-effects = Drogen und Gefahren
explain-effects-book =
    • Eine Dosis wirkt 1W6+1 Züge, Minuten oder Stunden.
    • Ein Wurf auf KPB halbiert Gift und Gas.
    • Feuer brennt drei Züge lang, und weiche Panzerung unter SP 16 hilft nicht dagegen.
    • Säure frisst erst SP und verletzt dann.
    • Süchtige ohne Stoff leiden an Verlangen oder nehmen Schaden; der Ausstieg ist eine Probe auf Ausdauer gegen 25.
explain-effects-ours =
    • Züge und Runden zählen ab dem jeweils nächsten.
    • Ein wiederholter Effekt behält das spätere Ende.
    • Ein Implantat einzuschalten ist frei, eine Droge kostet eine Aktion.
    • Misslingt der Wurf am Ende einer Dosis, beginnt die Sucht; Süchtige würfeln für jeden Tag ohne Dosis und dürfen alle 7 solchen Tage den Ausstieg versuchen.
    • Eine Aktion und Athletik 15 löschen ein Feuer.
