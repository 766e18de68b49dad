## Die Befehle

cmd-odds = Die Chancen, bevor du würfelst
cmd-odds-roll = Die Chancen für jeden Wurf, den /roll versteht
    .dice = Etwa: 4W6kh3 oder 1W10! + REF
    .at_least = Nenne auch die Chance auf mindestens diese Summe
cmd-odds-check = Die Chancen einer Probe, gegen eine Schwierigkeit oder einen Gegner
    .skill = { cmd-check.skill }
    .difficulty = { cmd-check.difficulty }
    .against = { cmd-check.against }
    .against_skill = { cmd-check.against_skill }
    .roll = Nimm an, der Würfel zeigt das
    .defense = Nimm an, der Würfel des Gegners zeigt das
    .secret = Nur du siehst es
    .blind = Dasselbe wie secret
    .waive = Kein Abzug für zusätzliche Aktionen
cmd-odds-shoot = Die Chancen auf Treffer, Wunde, Betäubung, Verstümmelung und Tod
    .target = { cmd-shoot.target }
    .weapon = Eine Waffe des Angreifers oder aus dem Katalog
    .range = { cmd-shoot.range }
    .mode = { cmd-shoot.mode }
    .rounds = { cmd-shoot.rounds }
    .aim = { cmd-shoot.aim }
    .grip = { cmd-shoot.grip }
    .flank = Der Schuss umgeht einen menschlichen Schild
    .roll = { cmd-odds-check.roll }
    .damage = Andere Würfel als die der Waffe, etwa 3W6
    .location = Nimm an, jeder Treffer landet hier
    .base = { cmd-shoot.base }
    .waive = { cmd-odds-check.waive }
    .hits = Nimm so viele Treffer an; dann braucht es keinen Angreifer
cmd-odds-compare = Ein Schuss nach zwei Regelwerken, mit zwei Waffen oder gegen zwei Panzerungen
    .target = Auf wen
    .weapon = { cmd-odds-shoot.weapon }
    .range = { cmd-shoot.range }
    .mode = { cmd-shoot.mode }
    .rounds = { cmd-shoot.rounds }
    .aim = { cmd-shoot.aim }
    .grip = { cmd-shoot.grip }
    .flank = { cmd-odds-shoot.flank }
    .roll = { cmd-odds-check.roll }
    .damage = { cmd-odds-shoot.damage }
    .location = { cmd-odds-shoot.location }
    .base = { cmd-shoot.base }
    .waive = { cmd-odds-check.waive }
    .hits = { cmd-odds-shoot.hits }
    .rules_a = Ein Regelsatz oder Einstellungen wie armor_wear=off; sonst die der Kampagne
    .armor_a = Was das Ziel stattdessen trägt, von innen nach außen
    .rules_b = Was sich an den Regeln ändert; ohne _b-Option der andere Regelsatz
    .weapon_b = Die Waffe zum Vergleich
    .armor_b = Die Panzerung zum Vergleich
cmd-odds-fight = Spielleitung: einen Kampf 10.000-mal durchspielen – wer gewinnt, wer stirbt?
    .side_a = Namen mit Kommas, Ganger 1-5, Gruppe oder noch nicht erstellte NSC, etwa: 6 Ganger
    .side_b = Ihre Gegner, genauso geschrieben
    .range = Eine Entfernung oder die Meter zu Beginn; sonst wo alle stehen, oder nah
    .mode = Wie automatische Waffen feuern; sonst in Salven
    .fights = Weniger Kämpfe, für eine schnellere und gröbere Antwort

## Ablehnungen

odds-queue-full = Es warten schon { $most } Berechnungen, mehr geht nicht. Versuch es in einer Minute noch einmal.
odds-queue-share = { $most } deiner Berechnungen laufen noch, mehr geht nicht. Frag wieder, wenn eine da ist.
odds-shield-is-target = { $name } ist Ziel und zugleich der Schild eines anderen Ziels; das lässt sich nicht zusammen berechnen. Frag nach beiden einzeln.
odds-list-needs-weapon = Eine Liste bei `damage` steht für die Würfe einer Waffe. Nenne auch die `weapon` oder gib einen einzigen Wert wie `3W6` an.
odds-npc-hidden = { $name } ist ein NSC, und die Chancen würden die Werte verraten. Schätz sie stattdessen, etwa mit `/odds shoot sp:14 btm:2`, oder frag die Spielleitung.
odds-shoot-example = Sag, wer schießt: Nenne einen `attacker` oder gib REF + Fertigkeit als `base` an, etwa `/odds shoot weapon:Uzi base:14 sp:14 btm:2`. Oder nimm mit `hits` Treffer an, etwa `/odds shoot damage:3W6 hits:3 sp:14`.
odds-target-example = Sag, auf wen: Nenne ein `target` oder gib bloße Zahlen an, etwa `/odds shoot sp:14 btm:2`.
odds-rules-unknown = „{ $typed }“ ist weder ein Regelsatz noch eine Einstellung mit einem ihrer Werte. Schreib `book`, `realityhack` oder etwa `armor_wear=off`; `/rules show` zeigt die Einstellungen.
odds-compare-one-target = Ein Vergleich hat genau ein Ziel. Nenne nur eines.
odds-compare-same = Beide Seiten sind gleich. Ändere etwas mit `rules_b`, `weapon_b` oder `armor_b`.
odds-side-empty = In „{ $typed }“ lebt niemand. Nenne Charaktere, `Gruppe` oder noch nicht erstellte NSC, etwa `6 Ganger`.
odds-both-sides = { $name } steht auf beiden Seiten. Streich den Namen auf einer.

## Zahlen

number-decimal = { $whole },{ $fraction }
number-percent = { $number }{ "\u00A0" }%
odds-exact = Exakt.
odds-exact-to-depth = Exakt, mit bis zu { $depth } Explosionen in Folge.
odds-simulated = { $trials }-mal simuliert: Jede Chance stimmt in 19 von 20 Fällen auf ±{ $margin } Prozentpunkte.
odds-chart-bins = Jede Säule fasst { $width } Summen, ab ihrer Zahl.

## Würfe und Proben

odds-on-average = im Mittel { $mean }
odds-title-chance = Die Chance ist { $outcome }
odds-title-mean = Der Wurf ergibt { $outcome }
odds-title-check = { $name } { $mean ->
        [yes] würfelt
       *[no] hat eine Chance von
    } { $outcome }
odds-at-least = { $chance } für { $least } oder mehr
odds-spread = Mittel { $mean } · Median { $median } · 9 von 10 zwischen { $low } und { $high }
odds-range = möglich: { $low } bis { $high }
odds-each-repeat = Das gilt für jeden der { $count } Würfe.
odds-any-repeat = Das gilt für jeden der { $count } Würfe; mindestens einer schafft es zu { $chance }.
odds-check-number = { $chance } für { $difficulty } oder mehr
odds-check-rival = { $chance } gegen { $rival }
odds-fumble = Patzer { $chance }
odds-alt-totals = Ein Säulendiagramm der Chance jeder Summe. { $subject }: { $outcome }.

## Schüsse

odds-shot-outcome = Ein Schuss auf { $target } trifft zu { $hit }, verwundet zu { $wound } und tötet zu { $kill }
odds-targets = Chancen gegen { $count } Ziele
odds-stand-in = SP { $sp }, BTM { $btm }
odds-hit = Treffer
odds-wound = Wunde
odds-stun = Betäubt
odds-maim = Verstümmelt
odds-kill = Tod
odds-mortal = Tödlich
odds-levels = Danach: { $levels }
odds-means = Treffer im Mittel { $hits } · Punkte im Mittel { $points }
odds-landing = Angenommen: { $hits ->
        [one] ein Treffer
       *[other] { $hits } Treffer
    } mit { $damage }.
odds-volley = { $weapon }, { $rounds } × { $damage }, { $band }: { $attack } gegen { $difficulty }
odds-no-saves = Bloße Zahlen haben keinen Körperbau und keine Rettungswürfe, also zählt nur der sofortige Tod.
odds-chart-points = Punkte im Mittel { $points }
odds-chart-if-any = Die neuen Punkte, falls es welche gibt
odds-chart-targets = Die Chance zu töten und zu verwunden
odds-alt-shot = Ein Balkendiagramm der Chancen eines Schusses. { $outcome }.
odds-compare-outcome = Die Chance auf eine Wunde ist { $first_chance } ({ $first }) gegen { $second_chance } ({ $second })
odds-armor-as-worn = wie getragen

## Kämpfe

odds-fight-outcome = Seite A gewinnt zu { $a }, Seite B zu { $b }
odds-fight-rounds = Im Mittel { $mean } Runden; 9 von 10 dauern { $low } bis { $high }
odds-fight-draw = Unentschieden { $chance }: Niemand steht mehr, oder { $rounds } Runden vergehen.
odds-fight-side = { $side } (Tote in { $chance } der Kämpfe)
odds-side = Seite { $side }
odds-side-wins = { $side } siegt
odds-dead = tot
odds-dying = sterbend
odds-stunned = betäubt
odds-fight-cut-short = Diese Kämpfe sind so groß oder so lang, dass weniger gespielt wurden als verlangt.
odds-chart-worst = Von jeder Seite die { $count }, die am ehesten sterben
odds-alt-fight = Ein Balkendiagramm, wer gewinnt und wer tot, sterbend oder betäubt endet. { $outcome }.

odds-fight-tactics = Taktik: { $range }, Automatikwaffen auf { $mode }. Alle schalten ihre Booster ein und greifen einen zufälligen Gegner an, bis er fällt, mit der üblichen Schusswaffe oder, wenn die den Torso nicht durchschlägt, der Waffe, die ihm am meisten schadet. Reicht sie nicht hin, rennen sie heran. Kein Sprengstoff, kein Glück, keine Erste Hilfe, kein Rückzug. An der Kampagne hat sich nichts geändert.
odds-at-band = Schusswaffen bleiben auf Entfernung { $band }
odds-from-metres = ab { $metres } m, ohne Deckung Schritt für Schritt bis auf nahe Entfernung
odds-as-placed = von dort, wo sie stehen, ohne Deckung Schritt für Schritt bis auf nahe Entfernung

## How many make a fair fight

cmd-odds-balance = Spielleitung: wie viele NSC einen leichten, ausgeglichenen und tödlichen Kampf ergeben
    .template = Eine Vorlage oder ein NSC zum Kopieren
    .side_a = Wer gegen sie kämpft; sonst die Gruppe
    .range = Eine Entfernung wie mittel, oder die Meter, bei denen es losgeht
    .mode = Wie Automatikwaffen feuern; sonst in Feuerstößen
grade-easy = leicht
grade-even = ausgeglichen
grade-deadly = tödlich
balance-grade = { $count } { $grade }
balance-none = { $name }: Keine Anzahl ist leicht, ausgeglichen oder tödlich
balance-row = { $grade }: Die Gruppe gewinnt zu { $win } und verliert zu { $loss }
balance-deaths = Tot oder sterbend: { $deaths }
balance-stalls = Gegen { $count } bleiben { $chance } der Kämpfe unentschieden: Die Seiten können einander kaum verletzen.
balance-meaning = Leicht ist die größte Anzahl, die die Gruppe zu mindestens { $easy } schlägt, tödlich die kleinste, der sie zu { $deadly } unterliegt. Ausgeglichen kommt dazwischen einem Münzwurf am nächsten. Passt keine Anzahl, fehlt das Wort.
balance-chart = Wie die Gruppe gegen jede Anzahl abschneidet
balance-wins = gewinnt
balance-undecided = unentschieden
balance-loses = verliert
button-spawn = { $count } erzeugen ({ $grade })
