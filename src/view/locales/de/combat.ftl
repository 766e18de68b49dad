## Getippte Würfe und Modifikatoren

typed = (getippt)
typed-dice-gm-only = In dieser Kampagne darf nur die Spielleitung Würfe eintippen. Lass sie weg, dann würfelt der Bot.
option-gm-only = { $option } darf nur die Spielleitung benutzen. Lass es weg oder frag sie.
defense-not-yours = Den Wurf des Verteidigers gibt nur er selbst oder die Spielleitung an. Lass ihn weg, dann würfelt der Bot.
die-impossible = { $dice ->
        [1] Ein W10 kann nicht { $total } ergeben: Nach einer 10 wird weitergewürfelt und addiert.
       *[other] 2W10 können nicht { $total } ergeben: Sie beginnen bei 2, und nach zwei Zehnen wird weitergewürfelt und addiert.
    } Gib die Summe aller deiner Würfel an.
dice-impossible = { $dice } ergibt { $min } bis { $max }, nicht { $typed }. Gib an, was die Würfel zeigen, oder lass es weg.
amount-out-of-range = Der Wert muss zwischen 0 und { $most } liegen.
amount-not-alone = „{ $typed }“ geht hier nicht. Gib nur eine Zahl oder Würfel an, etwa `12` oder `3W6+1`.
modifier-too-much = Ein Wurf hat höchstens { $count } Modifikatoren, jeder bis ±{ $most }.
modifier-only-for-shots = Zielen und Waffenzubehör zählen nur bei `/shoot`. Gib stattdessen eine Zahl an.
aim-too-long = Zielen zählt 0 bis { $most } Runden. Für einen gezielten Schuss nenne eine Trefferzone, etwa `aim:Kopf`.
location-unknown = „{ $typed }“ ist keine Trefferzone. Schreib Kopf, Torso, rechter Arm, linker Arm, rechtes Bein, linkes Bein oder deinen W10 von 1 bis 10.
coverage-unknown = „{ $typed }“ ist keine Trefferzone. Schreib eine Liste wie `Torso, Arme` oder `alles`.
range-unknown = „{ $typed }“ ist keine Entfernung. Schreib aufgesetzt, nah, mittel, weit, extrem oder die Meter, etwa `25`.
metres-unknown = „{ $typed }“ ist keine Entfernung. Gib sie in Metern an, etwa `50`.

## Was nicht geht

impossible-dead = { $name } ist tot. Die Spielleitung kann `/revive` versuchen oder es mit `/set what:alive value:true` ändern.
impossible-stunned = { $name } ist betäubt und außer Gefecht, bis ein `/save kind:stun` gelingt. Die Spielleitung kann es mit `/set what:stunned value:false` ändern.
impossible-pinned = { $name } wird festgehalten und kann nur `/melee move:escape` versuchen. Die Spielleitung löst den Griff mit `/set what:held value:false`.
impossible-no-arms = { $name } hat keinen brauchbaren Arm. Die Spielleitung kann das mit `/set what:limb` oder `/set what:cyberlimb` ändern.
impossible-luck = { $name } hat noch { $left } Glück. Setz nicht mehr ein oder bitte die Spielleitung um `/luck`.
impossible-own-target = Niemand kann gegen sich selbst antreten. Nenne jemand anderen oder nimm `/damage`.
impossible-jammed = { $weapon } von { $name } klemmt { $turns ->
        [0] bis zum nächsten Zug
        [one] noch einen Zug lang
       *[other] noch { $turns } Züge lang
    }. Nimm eine andere Waffe; die Spielleitung behebt es mit `/set what:jam value:0`.
impossible-jammed-at-rest = { $weapon } von { $name } klemmt. Außerhalb eines Kampfes hilft `/weapon reload`, und die Spielleitung behebt es jederzeit mit `/set what:jam value:0`.
impossible-empty = { $weapon } von { $name } ist leer. Lade mit `/weapon reload` nach; die Spielleitung kann auch mit `/set what:ammo` auffüllen.
impossible-too-few-rounds = Eine Salve braucht 3 Schuss, und { $weapon } von { $name } hat nur { $left }. Gib einen Einzelschuss ab oder lade mit `/weapon reload` nach.
impossible-not-automatic = { $weapon } ist keine Automatikwaffe und gibt nur Einzelschüsse ab. Lass `mode` und `rounds` weg.
impossible-over-rof = { $weapon } schafft höchstens { $rof } Schuss pro Zug. Senke `rounds`.
impossible-rounds-need-auto = Ein Einzelschuss ist 1 Schuss, eine Salve sind 3. Für jede andere Zahl nimm `mode:auto`.
impossible-out-of-range = Das ist außer Reichweite: { $weapon } trägt höchstens { $reach } m weit. Geh näher heran oder lass die Spielleitung eine Stufe nennen, etwa `range:extrem`.
impossible-one-target = Mehrere Ziele triffst du nur mit `mode:auto`, einer Schrotflinte oder einer Explosion. Schieß sonst auf eins nach dem anderen.
impossible-more-targets-than-rounds = Das sind mehr Ziele als Schüsse. Nenne weniger, feuere mehr ab oder lade mit `/weapon reload` nach.
impossible-called-shot = Eine Trefferzone kannst du nur beim Einzelschuss wählen, und nie bei einer Explosion. Lass `aim` oder `mode` weg.
impossible-aim-with-auto = Bei Dauerfeuer hilft Zielen nicht. Lass es weg oder schieß eine Salve.
impossible-no-grapple = { $name } hat { $victim } nicht gepackt. Gewinne erst ein `/melee move:grapple`; die Spielleitung kann es mit `roll` und `defense` entscheiden.
impossible-not-held = { $holder } hat { $name } nicht gepackt, also gibt es nichts zu befreien.
impossible-held = { $holder } hat { $name } gepackt. Erst muss `/melee move:escape` gelingen, oder die Spielleitung setzt `/set what:held value:false`.
impossible-no-shield = { $name } hält niemanden als Schild. Das geht mit `/shield grab`.
impossible-spent-shield = { $name } hält keine Kugel mehr auf. Such dir einen anderen Schild; die Spielleitung kann es mit `/set what:sdp` ändern.
impossible-nothing-to-disarm = { $name } hat keine Waffe in der Hand. Die Spielleitung kann mit `/weapon add` eine vergeben.
impossible-no-save = Der Zustand von { $name } verlangt keinen solchen Rettungswurf. Die Spielleitung kann das Ergebnis mit `/set` festlegen.
impossible-not-dying = { $name } liegt nicht im Sterben und muss nicht stabilisiert werden. Mit `/treat` heilen Wunden.
impossible-not-hurt = { $name } ist unverletzt, also gibt es nichts zu behandeln.
impossible-not-dead = { $name } lebt. Sterbenden hilft `/stabilize`.
impossible-still-dying = { $name } liegt noch im Sterben. Erst muss `/stabilize` gelingen, oder die Spielleitung setzt `/set what:stabilized value:true`.
impossible-treated-today = An { $name } hat sich diese Person heute schon versucht. Lass jemand anderen ran, oder warte, bis die Spielleitung mit `/calendar advance` einen Tag vergehen lässt.
impossible-own-medic = Niemand kann sich selbst stabilisieren. Nenne jemand anderen als `medic`; die Spielleitung kann auch `/set what:stabilized value:true` setzen.
impossible-beyond-revival = { $name } ist schon zu lange tot: Todesstufe 10 ist endgültig. Die Spielleitung kann es mit `/set what:alive value:true` ändern.
impossible-another-fight = { $name } kämpft gerade in einem anderen Kanal. Beende das erst mit `/fight leave`.

## Was passiert ist

result-hit = Treffer
result-hits = { $hits } von { $rounds } { $hits ->
        [one] trifft
       *[other] treffen
    }
result-miss = daneben
result-fumble = Patzer
result-success = gelungen
result-failure = misslungen
against = gegen { $difficulty }
event-attack = Auf { $targets }, { $band }: { $roll } gegen { $difficulty } · { $result }
event-helpless = { $name } kann sich nicht wehren.
event-save = { $save }, { $name }: { $result }
event-save-owed = Für { $name } steht ein { $save } an.
event-recoil = Die Waffe ist zu viel für { $name }.
event-recoil-short = Rückstoß: Die Waffe verlangt KPB { $min }, das ist { $short } mehr als vorhanden.
event-fumble = Patzertabelle, W10 [{ $d10 }]: { $mishap }
event-reliability = Zuverlässigkeit, W10 [{ $d10 }] muss über { $number } liegen: { $result }
event-round = Runde { $round } beginnt.
jam-jammed = klemmt { $turns ->
        [one] einen Zug
       *[other] { $turns } Züge
    } lang
jam-discharged = ein Schuss löst sich und trifft niemanden
jam-escaped = die Waffe hält durch
save-name-stun = Betäubungswurf
save-name-death = Todeswurf
save-passed = geschafft
save-failed = misslungen
test-check = { $roll }
test-evade = { $name } hechtet weg: { $roll }
test-recoil = { $name } gegen den Rückstoß: { $roll }
test-stabilize = { $roll }
test-treat = { $roll }

note-died = { $name } ist tot.
note-recovered = { $name } kommt wieder zu sich.
note-picked_up = { $name } hebt erst die Waffe auf.
note-dropped = { $name } verliert die Waffe. Im Kampf kostet das Aufheben eine Aktion.
note-unjammed = Die Waffe von { $name } funktioniert wieder.
note-prone = { $name } ist umgefegt: -2 auf den nächsten eigenen Angriff, +2 auf den des Gegners.
note-freed = { $name } ist frei.
note-shield_gone = { $name } hat keinen Schild mehr.
note-no_ally = Es kämpft kein Verbündeter mit, also entscheidet die Spielleitung, wen es trifft.
note-choking = { $name } wird gewürgt.
note-shield_in_the_way = Knapp daneben: Es trifft den Schild von { $name }.

mishap-nothing = Es geht einfach nur schief.
mishap-dropped = Die Waffe fällt aus der Hand. Im Kampf kostet das Aufheben eine Aktion.
mishap-discharge = Die Waffe droht loszugehen oder fehlzuschlagen.
mishap-stuck = Die Waffe droht einen Zug lang zu klemmen oder festzustecken.
mishap-hits_self = Der Angriff trifft den eigenen Körper.
mishap-hits_ally = Der Angriff trifft die eigene Seite.
mishap-stumble = Gestolpert.
mishap-fall = Ein böser Sturz.
mishap-made_worse = Jetzt ist es schlimmer, und der nächste Versuch ist um 5 schwerer.
mishap-ruined = Das Stück ist ruiniert.
mishap-embarrassed = Ein Fauxpas, und die nächste EMP-Probe hat -4.
mishap-hostile = Das Gegenüber wird feindselig.
mishap-suspected = Jetzt hilft nur noch Herausreden, mit -2.
mishap-noticed = Alle bekommen es mit.

## Treffer

harm-damage = { $points } Schaden
harm-kill = { $kill } Wundschaden
harm-bruise = { $bruise } Prellschaden
harm-points = { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
damage-typed = { $damage } (getippt)
damage-maximum = { $damage } (aufgesetzt)
damage-bonus = Nahkampfbonus { $bonus }
damage-parried = Parade { $sp }
hit-cover = Deckung { $sp }
hit-factor = { $sp } ×{ $factor }
hit-ammo = Munition ×{ $factor }
hit-head = Kopf ×2
hit-btm = BTM { $btm }
hit-wear = Panzerung -{ $wear }
hit-structure = { $points } Strukturschaden
hit-through = Durchschuss mit { $damage }
hit-stopped = abgefangen
hit-stopped-by-cover = von der Deckung abgefangen
hit-shock = ein Schock, aber keine Wunde
hit-wounds = verwundet
hit-bruises = geprellt
hit-shield = in { $name }: SP { $sp } → SDP -{ $lost }, noch { $left }
hit-shield-words = { $through ->
        [yes] durch { $name } hindurch
       *[no] in { $name }
    }
hits-at = { $place } ×{ $count }
hits-on = Bei { $name }:
hits-sdp = SDP -{ $lost }
trauma-limb_lost = Gliedmaße zerstört
trauma-head_destroyed = sofort tot
trauma-cyberlimb_useless = Cyberglied ausgefallen
trauma-cyberlimb_destroyed = Cyberglied zerstört
outcome-shielded = { $shield } ist im Weg
outcome-cyberlimb = Cyberglied beschädigt
outcome-unhurt = kein Schaden

## Wunden und Zustände

wound-mortal-any = Tödlich
# Vier Zeichen und ein Leerzeichen je Stufe.
track-heading = Lcht Schw Krit T0   T1
track-heading-mortal = T2   T3   T4   T5   T6
track-legend = X Wunde, o Prellung
condition-stunned = betäubt
condition-dying = sterbend
condition-stabilized = stabilisiert
condition-owes-save = Rettungswurf offen
condition-prone = am Boden
condition-jammed = Ladehemmung
condition-dodging = weicht aus
condition-parrying = pariert
condition-cover = in Deckung
condition-cover-sp = in Deckung (SP { $sp })
condition-cowed = von { $name } eingeschüchtert
condition-opening = im Vorteil gegen { $name }
condition-embarrassed = blamiert
condition-holding = { $hold ->
        [shield] hinter { $name }
        [pinned] hält { $name } fest
        [choked] würgt { $name }
       *[grabbed] hat { $name } gepackt
    }
condition-held = { $hold ->
        [shield] Schild für { $name }
        [pinned] von { $name } festgehalten
        [choked] von { $name } gewürgt
       *[grabbed] von { $name } gepackt
    }
limb-lost = { $location } verloren
limb-cyber = { $location } kybernetisch{ $works ->
        [yes] {""}
       *[no] {" "}und ausgefallen
    }
limb-structure = (Struktur -{ $lost })

## Schießen

cmd-shoot = Schießen: Wurf, Trefferzonen, Panzerung, Wunden und Rettungswürfe in einem
    .target = Auf wen; mehrere mit Kommas oder als Ganger 1-3
    .range = Eine Entfernungsstufe oder Meter; sonst der Abstand, oder wie zuletzt zwischen beiden, oder nah
    .mode = Einzelschuss, Salve aus drei Schuss oder Dauerfeuer
    .rounds = Wie viele Schuss bei Dauerfeuer; sonst die Feuerfrequenz der Waffe
    .aim = Eine Trefferzone für einen gezielten Schuss, 1 bis 3 Runden Zielen oder beides: Kopf, 2
    .grip = Wie die Waffe gehalten wird, für den Rückstoß
    .damage = Dein echter Schadenswurf oder andere Würfel: ein Wert für alle Treffer oder eine Liste
    .location = Die Trefferzone, als Name oder echter W10: eine für alle Treffer oder eine Liste
    .base = REF + Fertigkeit eines Angreifers ohne Bogen
    .at = Bei Explosionen: ein Ort auf der Linie als Ziel, in Metern
    .attacker = Wer schießt, mehrere mit Kommas oder ein Trupp; sonst dein Charakter
# Beide stehen als Subjekt, als Objekt und nach Präpositionen, darum ohne Artikel.
stand-in-attacker = Schütze
stand-in-target = Ziel
button-again = Noch mal
button-reload = Nachladen
button-card = Karte
shoot-example = Sag, auf wen oder was du schießt: `/shoot target:Ganger 1`. Es geht auch mit bloßen Zahlen: `/shoot weapon:Uzi base:14 sp:14 btm:2`.
shoot-no-attacker = Sag, wer schießt: Nenne einen `attacker`, erstelle mit `/character create` einen Charakter oder gib REF + Fertigkeit als `base` an, etwa `/shoot weapon:Uzi base:14 sp:14 btm:2`.
target-and-numbers = `sp` und `btm` ersetzen ein Ziel. Gib entweder sie oder `target` an.
attacker-and-base = `base` ersetzt einen Angreifer. Gib entweder das oder `attacker` an.
weapon-not-ranged = { $weapon } ist keine Fernkampfwaffe. Greif damit über `/melee` an.
shot-mode = { $mode }, { $rounds } Schuss
shot-pattern = Streuung { $metres } m breit
attack-fumbles = { $name } patzt
attack-misses = { $name } verfehlt { $target }
attack-hits-several = { $name } trifft { $hit } von { $targets } Zielen
real-dice-title = { $name } landet { $hits ->
        [one] einen Treffer
       *[other] { $hits } Treffer
    }: jetzt der Schaden
real-dice-ask = Würfle{ $hits ->
        [one] {""}
       *[other] {" "}für jeden Treffer
    } einen W10 für die Trefferzone und { $dice } für den Schaden, oder überlass es dem Bot. Bis dahin wird nichts gespeichert.
real-dice-changed = Seit dem Wurf hat sich etwas geändert, also trifft er anders als angekündigt. Würfel für ausgebliebene Treffer zählen nicht.
button-enter-dice = Würfe eintippen
button-roll-for-me = Würfle für mich
real-dice-form = Deine Würfe
real-dice-locations = Trefferzonen
real-dice-locations-hint = Je Treffer ein W10 oder ein Name: 3, 7, Kopf. Bleibt es leer, würfelt der Bot.
real-dice-damage = Schaden
real-dice-damage-hint = Je Treffer die Summe der Würfel: 11, 8, 14. Bleibt es leer, würfelt der Bot.

cmd-suppress = Sperrfeuer auf eine Zone legen; wer darin steht, muss in Deckung hechten
    .rounds = Wie viele Schuss in die Zone gehen
    .width = Die Breite der Zone in Metern, mindestens 2
    .targets = Wer in der Zone steht, mit Kommas
    .roll = Der echte Wurf derer in der Zone (dürfen nur sie oder die Spielleitung angeben)
    .damage = Dein echter Schadenswurf oder andere Würfel: ein Wert für alle Treffer oder eine Liste
    .at = Wo auf der Linie die Zone beginnt, in Metern. Sie reicht von dort aufwärts
suppress-bare = Sperrfeuer: Schwierigkeit { $number }
suppress-zone = { $rounds } Schuss auf { $width } m{ $widened ->
        [yes] {" "}(schmaler geht es nicht)
       *[no] {""}
    }: Wer mit REF + Athletik nicht { $number } erreicht, fängt 1W6 Kugeln.

cmd-recoil = Das Körperbau-Minimum einer Schusswaffe (Blackhand's Street Weapons)
    .weapon = Eine Schusswaffe aus dem Katalog
    .damage = Oder ihr Schaden, etwa 6W6
    .kind = Die Art der Waffe
    .grip = Wie sie gehalten wird; sonst wie bei ihrer Art üblich
    .rof = Ihre Feuerfrequenz; über 3 ist automatisch
    .body = Der Körperbau des Schützen, um die Folgen zu sehen
    .mode = Wie eine Automatikwaffe feuert; sonst mit Dauerfeuer
    .mechanism = Für Granatwerfer und Gaußwaffen
    .caliber = Das Kaliber eines Granatwerfers, etwa 40 mm
recoil-example = Nenne oder beschreibe eine Schusswaffe: `/recoil weapon:Armalite 44 body:5` oder `/recoil damage:6W6 grip:one_hand`.
recoil-no-gun = Nur Schusswaffen haben Rückstoß. Nenne eine Pistole, eine MP, ein Gewehr, eine Schrotflinte oder eine schwere Waffe.
recoil-needs-bore = Der Rückstoß eines Granatwerfers richtet sich nach dem Kaliber. Gib es an, etwa `caliber:40 mm`.
recoil-title = Körperbau-Minimum { $min }
recoil-working = { $base } / { $divisor } × { $grip } { $grip_factor } × { $mode } { $rate } × Sonderfaktor { $special } = { $product }
recoil-stated = So steht es in den Werten der Waffe.
recoil-fine = Mit diesem Körperbau ist das kein Problem.
recoil-short = Um { $short } zu schwach: { $penalty } auf den Angriff, FF höchstens { $rounds }, und misslingt KPB + Kraftakt gegen { $difficulty }, nimmt der Arm { $short } Schaden.
recoil-is-off = `/shoot` beachtet Rückstoß erst, wenn die Spielleitung `/rules set setting:recoil value:on` setzt.

## Nahkampf

cmd-melee = Im Nahkampf angreifen: mit einer Waffe, den Fäusten oder Kampfkunst
    .target = Wen
    .move = Welches Manöver; sonst ein Angriff mit der Nahkampfwaffe oder ein Schlag
    .skill = Eine andere Fertigkeit als die der Waffe oder deine beste
    .damage = Nur deine echten Schadenswürfel, ohne Körperbau und Kampfkunst
    .aim = Eine Trefferzone für einen gezielten Angriff, mit -4
    .attacker = Wer angreift, mehrere mit Kommas oder ein Trupp; sonst dein Charakter
weapon-not-melee = { $weapon } ist keine Nahkampfwaffe. Schieß damit über `/shoot` oder nimm `move:strike`.
move-is-unarmed = Das Manöver „{ $action }“ geht nur ohne Waffe. Lass `weapon` weg oder nimm `move:weapon`.
skill-not-for-melee = { $skill } taugt nicht für den Nahkampf. Nimm Raufen, Nahkampfwaffen, Fechten oder eine Kampfkunst.
melee-won = { $name } { $action ->
        [kick] tritt { $target }
        [disarm] entwaffnet { $target }
        [sweep] fegt { $target } von den Beinen
        [grapple] packt { $target }
        [throw] wirft { $target } zu Boden
        [hold] hält { $target } fest
        [choke] würgt { $target }
        [crush] quetscht { $target }
        [escape] reißt sich von { $target } los
       *[other] trifft { $target }
    }
melee-lost = { $name } { $action ->
        [disarm] kann { $target } nicht entwaffnen
        [sweep] bringt { $target } nicht zu Fall
        [grapple] bekommt { $target } nicht zu fassen
        [throw] kann { $target } nicht werfen
        [hold] kann { $target } nicht festhalten
        [choke] kann { $target } nicht würgen
        [crush] kann { $target } nicht quetschen
        [escape] kommt nicht von { $target } los
       *[other] verfehlt { $target }
    }
button-throw = Werfen
button-hold = Festhalten
button-choke = Würgen

cmd-defend = Ausweichen oder eine Parade gegen Nahkampfangriffe ansagen
    .stance = Ausweichen, parieren oder nichts mehr davon
    .sp = Was der parierende Gegenstand abfängt; sonst 10 mit einer Nahkampfwaffe und 0 ohne
defence-dodge = Ausweichen
defence-parry = Parieren
defence-none = keine
defend-dodges = { $name } weicht aus
defend-parries = { $name } pariert
defend-stops = { $name } gibt die Verteidigung auf
defend-dodge-effect = Nahkampfangriffe haben -2.
defend-parry-effect = Die Parade fängt von jedem Treffer { $sp } ab, und der Blockbonus eines Stils zählt zur Verteidigung.
defend-cost = Eigene Aktionen haben -3, bis { $in_fight ->
        [yes] die Runde endet.
       *[no] zu einem `/defend stance:none`.
    }

## Schaden und Rettungswürfe

cmd-damage = Ein Treffer durch Schild, Deckung, Panzerung und BTM
    .amount = Eine Zahl oder Würfel, etwa 17 oder 3W6
    .target = Wen es trifft, mehrere mit Kommas; sonst deinen Charakter
    .kind = Wund-, Prell- oder Betäubungsschaden
    .ammo = Spezialmunition oder eine Klinge
    .blast = Eine Explosion: trifft auf die Torsopanzerung und reißt keine Gliedmaßen ab
    .past_armor = An Panzerung, Deckung und Schilden vorbei, wie bei einem Sturz oder Gift
damage-example = Sag, wen es trifft: `/damage amount:3W6 target:Nelly`. Es geht auch mit bloßen Zahlen: `/damage amount:17 sp:14 btm:2`.
damage-title = { $target } wird getroffen: { $outcome }
damage-title-several = { $count } Charaktere werden getroffen

cmd-save = Einen Betäubungs- oder Todeswurf machen
    .kind = Welcher Rettungswurf
    .character = Wer; mehrere mit Kommas oder party. Sonst dein aktiver Charakter
    .modifier = Etwa -2 oder Gift -2; ein Plus macht den Wurf leichter
save-made-already = Für { $name } steht dieser Rettungswurf nicht mehr an. Einen neuen machst du mit `/save`.
save-once-a-turn = { $name } hat zu Beginn jedes Zuges einen Versuch, zu sich zu kommen. Einen weiteren kann die Spielleitung würfeln.
save-title = { $name } { $kind ->
        [death] { $passed ->
            [yes] bleibt am Leben
           *[no] stirbt
        }
       *[stun] { $passed ->
            [yes] ist auf den Beinen
           *[no] ist betäubt und außer Gefecht
        }
    }
saves-title = { $failed ->
        [0] Alle { $count } bestehen den
        [one] 1 von { $count } scheitert am
       *[other] { $failed } von { $count } scheitern am
    } { $kind ->
        [death] Todeswurf
       *[stun] Betäubungswurf
    }

## Menschliche Schilde

cmd-shield = Menschliche Schilde
cmd-shield-grab = Jemanden als menschlichen Schild nehmen; wer sich wehrt, muss erst gepackt werden
    .shield = Wen
cmd-shield-hold = Würfeln, um einen Schild noch einen Zug zu halten; im Kampf geschieht das von selbst
cmd-shield-drop = Deinen Schild loslassen, oder wen du sonst gepackt hast
cmd-shield-calc = Einen menschlichen Schild aus bloßen Zahlen berechnen
    .body = Der Körperbau des Schilds
    .btm = Sein BTM, falls er von der Tabelle abweicht
    .armor = Die SP seiner Torsopanzerung
    .damage = Ein Treffer zum Ausprobieren
opt-holder = Wer den Schild hält; sonst dein aktiver Charakter
shield-grabbed = { $held ->
        [yes] { $name } nimmt { $shield } als Schild
       *[no] { $name } bekommt { $shield } nicht zu fassen
    }
shield-kept = { $held ->
        [yes] { $name } behält { $shield } im Griff
       *[no] { $shield } reißt sich von { $name } los
    }
shield-dropped = { $name } lässt { $shield } los
shield-state = { $name } als Schild: { $state }
shield-numbers = SP { $sp }, SDP { $sdp } von { $full }
shield-whole = unversehrt
shield-holed = durchlöchert, hält aber noch
shield-failing = hält nicht mehr lange
shield-spent = zerschossen
shield-calc-title = Schild: SP { $sp }, SDP { $sdp } von { $full }
shield-calc-sp = SP aus BTM { $btm } und Panzerung { $armor } · { $working }
shield-calc-sdp = SDP · 4 × KPB { $body } = { $full }
shield-calc-hit = Ein Treffer von { $damage } gegen SP { $sp } kostet { $lost } SDP und lässt { $left } übrig. { $through ->
        [0] Wer dahinter steht, bleibt unverletzt.
       *[other] Wer dahinter steht, bekommt { $through } ab.
    }
