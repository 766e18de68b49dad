## Die Begriffe des Spiels

# Trefferzonen stehen im Nominativ. Sätze setzen sie darum nach einen Doppelpunkt oder in Klammern.
location-head = Kopf
location-torso = Torso
location-right_arm = rechter Arm
location-left_arm = linker Arm
location-right_leg = rechtes Bein
location-left_leg = linkes Bein
covers-all = überall
covers-arms = Arme
covers-legs = Beine

stat-int = INT
stat-ref = REF
stat-tech = TECH
stat-cool = COOL
stat-attr = ATTR
stat-luck = GLÜCK
stat-ma = MA
stat-body = KPB
stat-emp = EMP

wound-unhurt = Unverletzt
wound-light = Leicht
wound-serious = Schwer
wound-critical = Kritisch
wound-mortal = Tödlich { $level }
wound-dead = Tot

damage-kind-kill = Wundschaden
damage-kind-bruise = Prellschaden
damage-kind-stun = Betäubungsschaden
save-kind-stun = Betäubung
save-kind-death = Tod

band-point_blank = aufgesetzt
band-close = nah
band-medium = mittel
band-long = weit
band-extreme = extrem
mode-single = Einzelschuss
mode-burst = Salve
mode-auto = Dauerfeuer

difficulty-easy = leicht
difficulty-average = mittel
difficulty-difficult = schwer
difficulty-very_difficult = sehr schwer
difficulty-nearly_impossible = fast unmöglich

move-strike = Schlag
move-kick = Tritt
move-weapon = Waffe
move-disarm = Entwaffnen
move-sweep = Feger
move-grapple = Packen
move-throw = Werfen
move-hold = Festhalten
move-choke = Würgen
move-escape = Befreien

weapon-kind-pistol = Pistole
weapon-kind-smg = MP
weapon-kind-rifle = Gewehr
weapon-kind-shotgun = Schrotflinte
weapon-kind-heavy = schwere Waffe
weapon-kind-thrown = Wurfwaffe
weapon-kind-bow = Bogen
weapon-kind-melee = Nahkampfwaffe
reliability-very_reliable = sehr zuverlässig
reliability-standard = Standard
reliability-unreliable = unzuverlässig
conceal-pocket = Tasche
conceal-jacket = Jacke
conceal-long_coat = Mantel
conceal-not = nicht zu verbergen
grip-one_hand = einhändig
grip-two_hands = beidhändig
grip-stock = Schulterstütze
mechanism-grenade_launcher = Granatwerfer
mechanism-high_pressure = Hochdruckgranaten
mechanism-gauss = Gaußwaffe
fitting-smartgun = Smartgun
fitting-smartgoggles = Smartbrille
fitting-laser = Laservisier
fitting-scope = Zielfernrohr
edge-blade = Klinge
edge-mono = Monoklinge
implant-skinweave = Hautverstärker
implant-subdermal = Subdermalpanzerung

facilities-street = Straße
facilities-ambulance = Rettungswagen
facilities-cryotank = Kryotank
facilities-hospital = Krankenhaus
treatment-first_aid = Erste Hilfe
treatment-medical_tech = Medizintechnik

## Die Posten eines Wurfs

cause-base = Basis
cause-accuracy = Zielgenauigkeit
cause-modifier = Modifikator
cause-luck = Glück
cause-wounds = Wunden
cause-extra_actions = Zusatzaktion
cause-aim = Zielen
cause-called_shot = gezielter Angriff
cause-burst = Salve
cause-full_auto = Dauerfeuer
cause-fast_draw = Schnellziehen
cause-recoil = Rückstoß
cause-prone = am Boden
cause-opening = Ziel umgefegt
cause-cowed = verlorenes Blickduell
cause-dodged = Ziel weicht aus
cause-defending = Verteidigung
cause-style = Stil
cause-reputation = Ruf
cause-embarrassed = letzter Fauxpas
cause-facilities = Ausstattung
cause-cyberware = Cyberware
reason-armor = Panzerung
reason-humanity = Menschlichkeit
reason-jolt = Aufprall
die-typed = { $dice } [{ $total }, getippt]
total-only = { $total }{ $typed ->
        [yes] {" "}(Wurf getippt)
       *[no] {""}
    }
save-working = { $rolled } gegen { $limit }

## Ausrüstung

gear-sp = SP { $sp }
gear-ev = Behinderung { $ev }
gear-hard = hart
gear-scaled = gekürzt auf { $sp }
gear-wear = { $location } -{ $wear }
gear-blast = { $metres } m Radius
gear-accuracy = ZG { $accuracy }
gear-rof = FF { $rof }
gear-range = { $metres } m
gear-rounds = { $left }/{ $shots } Schuss
gear-jammed = Ladehemmung
gear-dropped = fallen gelassen
gear-sp-factor = SP ×{ $factor }
gear-through-factor = Schaden ×{ $factor }
layering-step = { $inner } und { $outer }: { $larger } + { $bonus } = { $sp }
layers-too-many = Das wäre die vierte Lage ({ $location }), und mehr als drei gehen nicht. Zieh mit `/armor remove` eine aus.
layers-second-hard = Das wäre die zweite harte Lage ({ $location }), und nur eine darf hart sein. Zieh die andere mit `/armor remove` aus.

## Einen Bogen lesen

sheet-unpaired = „{ $text }“ ist kein Name mit einer Zahl. Schreib Paare wie `REF 8 KPB 7` oder `Pistole 6, Raufen 4`.
sheet-unknown-field = „{ $name }“ ist kein Attribut. Es gibt INT, REF, TECH, COOL, ATTR, GLÜCK, MA, KPB, EMP, BTM, RUF, ALTER, EB, EINKOMMEN und BOOST; Fertigkeiten gehören in `skills`.
sheet-twice = { $name } steht doppelt da. Streich eins davon.
sheet-out-of-range = { $name } braucht eine ganze Zahl von { $min } bis { $max }.

## Optionen vieler Befehle

opt-character = Welcher Charakter; sonst dein aktiver
opt-attacker = Wer angreift; sonst dein aktiver Charakter, für die Spielleitung der NSC am Zug
opt-weapon = Welche Waffe; sonst die zuletzt benutzte
opt-roll = Das Ergebnis deines echten Würfels; sonst würfelt der Bot
opt-defense = Der echte Wurf des Verteidigers (darf nur er oder die Spielleitung angeben)
opt-modifier = Eine Zahl oder Modifikatoren mit Namen, etwa: Hinterhalt, rennend, -2
opt-luck = Wie viele Punkte Glück du für den Wurf einsetzt
opt-waive = Spielleitung: zählt nicht als Aktion und hat keinen Abzug für Zusatzaktionen
opt-secret = Nur du siehst es, mit einem Knopf zum Aufdecken
opt-blind = Nur die Spielleitung sieht es
opt-flank = Spielleitung: Der Angriff geht an einem menschlichen Schild vorbei
opt-location = Die Trefferzone, als Name oder als dein echter W10; sonst würfelt der Bot
opt-sp = Die SP eines Ziels ohne Bogen
opt-btm = Der BTM eines Ziels ohne Bogen
