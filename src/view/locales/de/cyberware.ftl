## Words

host-processor = Neuralprozessor
host-optic = Cyberauge
host-audio = Cybergehör
host-arm = Cyberarm
host-leg = Cyberbein
host-limb = Cybergliedmaße
side-right = rechts
side-left = links
temper-cold = kalt
temper-hostile = feindselig
temper-unstable = kaum noch beherrscht
temper-cyberpsychotic = cyberpsychotisch
surgery-n = kleinster Eingriff (N)
surgery-m = kleine Operation (M)
surgery-ma = große Operation (MA)
surgery-cr = schwere Operation (CR)
move-crush = Zerquetschen
sheet-page-cyberware = Cyberware
sheet-chips = Chips
catalog-section-cyberware = Cyberware
money-for-surgery = Operation
money-for-chip = Fertigkeitschip
money-for-therapy = Therapie
limit-implants = Ein Charakter hat höchstens { $most } Implantate. Entferne erst eines.
limit-chips = Ein Charakter hat Chips für höchstens { $most } Fertigkeiten. Steck stattdessen einen vorhandenen ein.
unknown-implant = Im Katalog steht kein Implantat „{ $typed }“. `/catalog show` listet alle auf, und die Spielleitung ergänzt eines mit `/catalog implant`.
unknown-own_implant = Dieser Charakter hat kein Implantat „{ $typed }“. `/cyberware list` zeigt, welche er hat.

## What an implant does

cyberware-loss = Menschlichkeitsverlust { $loss }
cyberware-in = Platz: { $host }
cyberware-at = Platz: { $site }
cyberware-needs = braucht { $other }
cyberware-in-both-legs = in beiden Beinen { $does }
cyberware-ignores = ignoriert { $tags }
cyberware-sockets = fasst { $count ->
        [one] 1 Chip
       *[other] { $count } Chips
    }
cyberware-links = verbindet mit: { $fitting }
cyberware-structure = Struktur +{ $points }
cyberware-dice = Würfel des Glieds ×{ $by }
cyberware-on-use = bei Einsatz: { $does }
cyberware-uses = { $uses }-mal am Tag
cyberware-slots = { $slots } Plätze
cyberware-growing = wirkt voll in { $days ->
        [one] 1 Tag
       *[other] { $days } Tagen
    }
cyberware-off = außer Betrieb
weapon-unlinked = { $name } hat keine Smartgun-Verbindung. Der Bonus zählt trotzdem; `/cyberware add` trägt sie nach.
impossible-no-cyberarm = { $name } hat keinen Cyberarm, der zudrücken könnte. Probier `move:choke`.

## /cyberware

cmd-cyberware = Implantate, Operationen, Fertigkeitschips und Therapie
cmd-cyberware-list = Implantate, Chips und Menschlichkeit eines Charakters
cmd-cyberware-add = Ein Implantat wie bei der Erschaffung eintragen: gratis, ohne Operation, sofort wirksam
    .item = Etwa Neuralprozessor, Sandevistan oder Cyberarm
    .loss = Was deine echten Würfel an Menschlichkeit kosten, etwa 2,5
    .location = Links oder rechts, oder welches Glied; sonst das erste mit Platz
    .waive = Spielleitung: einbauen, auch wenn Träger oder Platz fehlen
    .anyway = Nicht erst fragen, wenn es die letzte Menschlichkeit oder das Leben kosten könnte
cmd-cyberware-install = Ein Implantat kaufen und einsetzen lassen, mit Preis, Operation und Wartezeit
    .item = { cmd-cyberware-add.item }
    .surgeon = Ein Charakter, der umsonst operiert; sonst ein bezahlter Chirurg
    .damage = Die Summe deiner echten Würfel für den Schaden der Operation
    .roll = Das Ergebnis des echten Würfels des Chirurgen
    .price = Spielleitung: ein anderer Preis als der Listenpreis, ohne das Honorar
    .loss = { cmd-cyberware-add.loss }
    .location = { cmd-cyberware-add.location }
    .waive = { cmd-cyberware-add.waive }
    .anyway = { cmd-cyberware-add.anyway }
cmd-cyberware-remove = Ein Implantat samt seinen Optionen entfernen lassen
    .item = Welches Implantat
    .location = Links oder rechts, oder welches Glied, wenn es zweimal da ist
    .surgeon = { cmd-cyberware-install.surgeon }
    .damage = { cmd-cyberware-install.damage }
    .roll = { cmd-cyberware-install.roll }
    .free = Nur vom Bogen streichen, ohne Operation
    .anyway = Nicht erst fragen, wenn die Operation tödlich sein könnte
cmd-cyberware-therapy = Eine Therapie bezahlen: Sie gibt zurück, was entfernte Implantate gekostet haben
    .weeks = Wie viele Wochen höchstens; sonst eine
cmd-cyberware-chip = Einen Fertigkeitschip kaufen und einstecken oder herausnehmen
    .skill = Die Fertigkeit des Chips
    .level = Seine Stufe; sonst die des vorhandenen Chips
    .remove = Herausnehmen und in Reserve behalten
    .free = Der Chip ist schon da und kostet nichts
cyberware-title = Cyberware von { $name }
cyberware-none = Keine Implantate.
cyberware-added = { $name } bekommt { $item } für { $loss } Menschlichkeit
cyberware-removed = Bei { $name } entfernt: { $items }
cyberware-loss-stays = Die Menschlichkeit bleibt verloren. `/cyberware therapy` kann { $curable } zurückholen.
cyberware-no-place = „{ $typed }“ ist kein Platz für ein Implantat. Gib `links`, `rechts` oder ein Glied wie `linker Arm` an.
cyberware-which = { $item } gibt es mehrmals: { $places }. Sag mit `location`, welches du meinst.
cyberware-is-implant = { $item } ist ein Implantat. `/cyberware remove` entfernt es.
humanity-malformed = „{ $typed }“ ist keine Menge an Menschlichkeit. Gib eine ganze oder halbe Zahl an, etwa 4 oder 2,5.
set-humanity-over = { $name } kann höchstens { $most } Menschlichkeit haben. Gib weniger an oder erhöhe erst die EMP.
misfit-no-host = { $item } braucht einen Träger ({ $host }), und { $name } hat dort keinen. Bau erst den ein.
misfit-full = Bei { $name } sind alle { $slots } Plätze belegt ({ $site }). Entferne eine Option, um Platz für { $item } zu schaffen.
misfit-twice = { $name } hat { $item } schon und keinen Platz für ein weiteres. Entferne erst das alte.
misfit-excludes = { $item } verträgt sich bei { $name } nicht mit { $other }. Entferne erst das.
misfit-waive = Die Spielleitung kann es mit `waive:true` erlauben.

## Surgery and therapy

risk-title = Das könnte das Ende für { $name } sein
risk-humanity = Es kann { $loss } Menschlichkeit kosten, und { $has } sind übrig. Bei 0 kommt die Cyberpsychose.
risk-death = Die Operation kann { $damage } Schaden anrichten, und das wäre tödlich.
risk-ask = Noch ist nichts geschehen.
risk-button = Trotzdem machen
surgery-failed = Die Operation an { $name } misslingt
surgery-working = { $surgery }, { $hours ->
        [one] 1 Stunde
       *[other] { $hours } Stunden
    } · Schaden { $damage } · { $paid } bezahlt
surgery-no-roll = Ein bezahlter Chirurg würfelt nicht. Lass `roll` weg oder nenne einen `surgeon`.
impossible-own-surgeon = Niemand operiert sich selbst. Nenne einen anderen `surgeon` oder keinen, dann kommt ein bezahlter.
impossible-busy-fighting = { $name } ist in einem Kampf. Nutze erst `/fight leave` oder beende ihn.
procedure-cloned_limb = geklontes Glied
hospital-regrown = { $name } bekommt ein neues Glied: { $limb }
unfit-too_weak = So könnte die Operation { $name } töten. Lass erst die Wunden heilen.
therapy-title = { $name } gewinnt in { $weeks ->
        [one] einer Woche
       *[other] { $weeks } Wochen
    } Therapie { $cured } Menschlichkeit zurück
therapy-time = Das dauert { $days } Tage, die die Spielleitung mit `/calendar advance` vergehen lässt.
therapy-useless = { $whole ->
        [yes] { $name } hat keine Menschlichkeit verloren und braucht keine Therapie.
       *[no] Aller Verlust von { $name } stammt von Implantaten, die noch eingebaut sind. `/cyberware remove` entfernt eines.
    }

## Chips

chip-slotted = { $name } steckt einen Chip ein: { $skill } { $level }
chip-ejected = { $name } nimmt den Chip für { $skill } heraus
chip-counts = Er zählt als { $level }, anstelle der eigenen { $natural }.
chip-practice = Je { $days } Tage, die er steckt, kommt eine Stufe hinzu.
chip-natural = Die eigene Stufe { $level } zählt wieder.
chip-paid = { $paid } bezahlt
chip-spare = in Reserve
chip-practising = bisher { $level }
chip-which-level = Gib als `level` die Stufe des Chips an, von 1 bis { $most }.
chip-not-slotted = Bei { $name } steckt kein Chip für { $skill }. `/cyberware list` zeigt die Chips.
chip-slotted-already = Bei { $name } steckt dieser Chip für { $skill } schon. `remove:true` nimmt ihn heraus.
chip-no-ability = { $skill } ist die Sonderfähigkeit einer Rolle, und die gibt es auf keinem Chip. Wähl eine andere Fertigkeit.
chip-no-socket = { $name } kann keinen Chip einstecken. Dazu braucht es einen laufenden Neuralprozessor mit Chipsockel oder Interfacebuchsen.
chip-full = { $name } hat keinen Steckplatz frei (von { $most }). Nimm erst mit `remove:true` einen Chip heraus.
chip-int = { $name } betreibt so viele Chips, wie INT { $most } erlaubt. Nimm erst mit `remove:true` einen heraus.
impossible-swap-takes-turn = Ein Chipwechsel dauert einen ganzen Zug, und { $name } hat schon gehandelt. Mach es als Erstes im nächsten Zug.
ip-chipped = { $name } hat { $skill } auf einem Chip und lernt darin nichts. Nimm ihn erst mit `/cyberware chip` heraus.

## A group's own

cmd-catalog-implant = Spielleitung: ein Implantat aufnehmen oder ändern
    .item = Der Name; bei einem bekannten ersetzen deine Angaben die bisherigen
    .changes = { cmd-effect-add.changes }
    .until = Wenn es mit /use eingeschaltet wird: für wie lange, etwa 5 Runden
    .cost = Sein Preis
    .loss = Was es an Menschlichkeit kostet, etwa 2W6, 1W6/2 oder 0,5
    .surgery = Die nötige Operation
    .host = Das Implantat, dessen Option es ist
catalog-other-kind = Im Katalog der Kampagne heißt schon etwas anderes { $item }. Wähl einen anderen Namen oder entferne es mit `/catalog remove`.
catalog-implant-unsteady = Würfel, Schaden und Zustände brauchen ein Ende. Gib `until` an, dann wird das Implantat mit `/use` eingeschaltet.
catalog-implant-until-alone = `until` sagt, wie lange die `changes` anhalten. Gib beides an oder keines.
catalog-implant-loss = „{ $typed }“ ist kein Menschlichkeitsverlust. Gib Würfel oder eine Zahl an, etwa `2W6`, `1W6/2` oder `0,5`.

## /rules explain

topic-cyberware = Cyberware
explain-cyberware-book =
    • Jedes Implantat kostet einmal ausgewürfelte Menschlichkeit, und je volle 10 sinkt die EMP um 1.
    • Bei 0 kommt die Cyberpsychose.
    • Eine Option braucht ihren Träger und einen Platz: Ein Auge oder Arm hat 4, ein Bein 3.
    • Operationen kosten Honorar und machen Schaden.
    • Ein Chip der Stufe 1 bis 3 ersetzt die Fertigkeit, auch eine höhere.
explain-cyberware-ours =
    • Halbe Punkte bleiben erhalten.
    • Ein bezahlter Chirurg hat immer Erfolg, ein Charakter operiert umsonst.
    • Nach dem Ausbau bleibt der Verlust; eine Woche Therapie heilt 20 davon.
    • Optionen fallen mit ihrem Träger aus.
    • Der Bot fragt vor allem, was die letzte Menschlichkeit oder das Leben kosten könnte.
