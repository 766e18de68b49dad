## Charaktere

cmd-character = Charaktere und ihre Bögen
cmd-character-create = Einen Charakter erstellen; nötig ist nur der Name
    .name = Der Name des Charakters
    .npc = Spielleitung: als NSC, dessen Werte die Runde nicht sieht
    .armor = Panzerung zum Anziehen, von innen nach außen, mit Kommas
    .weapons = Neue Waffen, mit Kommas
    .template = Mit einem fertigen Charakter dieser Rolle beginnen, samt Werten, Ausrüstung und Geld
cmd-character-edit = Einen Bogen ändern; ohne Angaben öffnet sich ein Formular
    .name = Welcher Charakter; sonst dein aktiver
    .rename = Ein neuer Name
    .armor = Panzerung zum Anziehen, von innen nach außen, mit Kommas
    .weapons = Neue Waffen, mit Kommas
    .stats = REF 8 setzt ein Attribut, REF +2 ändert es. Außerdem BTM, RUF, ALTER, EB, EINKOMMEN und BOOST
opt-role = Solo, Fixer, Gambler und so weiter
opt-stats = Etwa: REF 8 KPB 7. Außerdem BTM, RUF, ALTER, EB, EINKOMMEN und BOOST (auf die Initiative)
opt-skills = Etwa: Pistole 6, Raufen 4, Karate 3
cmd-character-show = Bogen und Karte eines Charakters
    .name = Welcher Charakter; sonst dein aktiver
cmd-character-list = Wer in dieser Kampagne dabei ist
cmd-character-use = Den Charakter wählen, für den deine Befehle gelten
    .name = Welcher Charakter
cmd-character-give = Einen Charakter an jemanden weitergeben
    .user = Wer ihn bekommt
    .name = Welcher Charakter; sonst dein aktiver
cmd-character-delete = Einen Charakter löschen
    .name = Welchen; mehrere mit Kommas oder als Ganger 1-5
character-created = { $name } ist bereit{ $npc ->
        [yes] {" "}und vor der Runde verborgen
       *[no] {""}
    }
character-next-steps = Ausrüstung gibt es über den Knopf oder mit `/armor wear` und `/weapon add`{ $npc ->
        [yes] , jeweils mit der Option `character`.
       *[no] .
    }
career-skills = Als { $role } verteilst du 40 Punkte auf diese Fertigkeiten, die der Knopf schon einträgt: { $skills }.
button-fill-in = Rest ausfüllen
button-change-sheet = Ändern
button-ready-made = Fertigen Charakter wählen
ready-made-title = Ein Charakter im Handumdrehen
ready-made-about = Wähl eine Rolle und gib einen Namen ein. Attribute, Fertigkeiten, Panzerung, Waffen und etwas Geld sind dabei, und alles lässt sich später ändern.
ready-made-pick = Fertigen Charakter spielen …
ready-made-form = Deine Rolle: { $role }
form-name = Name
form-stats = Attribute
form-skills = Fertigkeiten (0 streicht eine)
form-role = Rolle
form-armor = Panzerung anziehen, von innen nach außen
form-weapons = Neue Waffen
character-edited = Der Bogen von { $name } ist geändert
character-renamed = { $old } heißt jetzt { $name }
character-given = { $name } ist in neuen Händen
character-given-to = { $name } gehört jetzt { $user }.
character-deleted = Gelöscht: { $names }
list-title = { $count ->
        [0] Noch keine Charaktere
        [one] Ein Charakter
       *[other] { $count } Charaktere
    }
list-empty = Erstelle einen mit `/character create name:Nelly` oder bring einen mit `/character import` mit.
list-active = aktiv

sheet-npc = { $hidden ->
        [yes] verborgener NSC
       *[no] NSC
    }
sheet-skills = Fertigkeiten
sheet-armor = Panzerung
sheet-stowed = Nicht angelegt
sheet-weapons = Waffen
sheet-sp = SP: { $sp }
sheet-ref-penalty = REF -{ $penalty } (Behinderung { $ev }, Lagen { $layers }), bleibt REF { $reflexes }
sheet-save = { $save }: höchstens { $number } mit { $dice ->
        [1] W10 (KPB { $modifier })
       *[other] 2W10 ({ $modifier } auf den Wurf)
    }
sheet-skill-penalty = Alle Proben -{ $penalty }
sheet-treated = Heilt nach Behandlung ({ $treatment })
sheet-luck = Glück { $left }/{ $most }
sheet-humanity = Menschlichkeit { $humanity }
sheet-reputation = Ruf { $reputation }
sheet-boost = Initiative { $boost }
sheet-moves = Rennen { $run } m, Springen { $leap } m · Tragen { $carry } kg, Heben { $lift } kg
sheet-age = Alter { $age }
sheet-money = { $money }
sheet-roll-a-skill = Auf eine Fertigkeit würfeln …
sheet-page-gear = Ausrüstung
sheet-page-condition = Zustand
sheet-gear-title = Was { $name } dabeihat
sheet-more-gear = Mehr gibt es mit: { $commands }
sheet-condition-title = Wie es { $name } geht
sheet-no-effects = Nichts erschwert die Würfe.
effect-checks = Proben
effect-attacks = Angriffe
effect-shots = Schüsse
effect-melee = Nahkampf
effect-facedowns = Blickduelle
effect-initiative = Initiative
effect-action = als Aktion
effect-at-stake = mit Einsatz
effect-against = gegen { $name }
effect-incoming = der Gegner
effect-rolled-on = auf { $stat }
effect-from = ab Entfernung „{ $band }“
effect-until = Bis { $ends }
until-next-roll = zum nächsten solchen Wurf
until-next-attack = zum nächsten Angriff
until-fight-ends = zum Ende des Kampfes
until-other-falls = { $name } zu Boden geht

cmd-humanity = Menschlichkeit an Cyberware verlieren; je volle 10 Punkte kosten 1 EMP
    .amount = Eine Zahl oder Würfel, etwa 2W6
    .restore = Stattdessen zurückgewinnen
humanity-title = { $name } { $restore ->
        [yes] gewinnt { $points } Menschlichkeit zurück
       *[no] verliert { $points } Menschlichkeit
    }
humanity-gone = { $name } hat keine EMP mehr: Über die Cyberpsychose entscheidet die Spielleitung.
cmd-luck = Glück auffüllen
    .character = Bei wem, mit Kommas; sonst bei allen
luck-refilled = Das Glück ist aufgefüllt
luck-line = { $name }: { $luck }

## Panzerung

cmd-armor = Panzerung an- und ausziehen
cmd-armor-wear = Panzerung anziehen, als äußerste Lage
    .item = Aus dem Katalog oder ein neuer Name mit sp
    .sp = Ihr Panzerungswert
    .ev = Ihre Behinderung, die von REF abgeht
    .covers = Etwa: Torso, Arme. Ein neues Stück schützt sonst überall
    .hard = Harte Panzerung; davon trägt jede Trefferzone nur eine Lage
cmd-armor-remove = Panzerung ausziehen; sie bleibt samt Abnutzung im Gepäck
    .item = Welches Stück
    .discard = Stattdessen wegwerfen
cmd-armor-repair = Panzerung reparieren, bis sie wie neu ist
    .item = Welches Stück; sonst alle
armor-nameless = Weiche Panzerung
armor-put-on = { $name } zieht an: { $item }
armor-taken-off = { $name } { $discard ->
        [yes] wirft weg
       *[no] zieht aus
    }: { $item }
armor-repaired = { $all ->
        [yes] Die Panzerung
       *[no] { $item }
    } von { $name } ist repariert
armor-not-worn = { $item } ist nicht angelegt. Zum Wegwerfen ergänze `discard:true`.
armor-worn = Von innen nach außen: { $pieces }
cmd-layer = Ausprobieren, was Panzerung in Lagen bringt; speichert nichts
    .inner = Die innerste Lage: ein Name aus dem Katalog, Hautverstärker 10 oder nur die SP
    .middle = Die nächste Lage
    .outer = Die äußerste Lage
    .ref = Die Reflexe dessen, der sie trägt
    .character = Über dem anprobieren, was dieser Charakter trägt
layer-example = Nenne ein paar Lagen: `/layer inner:Kevlar T-Shirt middle:Leichte Panzerjacke ref:8`, oder nur ihre SP: `/layer inner:10 middle:14 outer:20`.
layer-title = SP { $sp } ({ $location }), { $penalty ->
        [0] kein REF-Abzug
       *[other] REF -{ $penalty }
    }
layer-penalty = REF -{ $penalty }: Behinderung { $ev }, Lagen { $layers }
layer-ref = REF { $before } { $changed ->
        [yes] sinkt auf { $after }
       *[no] bleibt unverändert
    }

## Waffen

cmd-weapon = Die Waffen eines Charakters
cmd-weapon-add = Eine geladene Waffe hinzufügen
    .item = Aus dem Katalog oder ein neuer Name mit damage
    .damage = Ihr Schaden, etwa 2W6+1
    .kind = Ihre Art, nach der sich die Fertigkeit richtet
    .accuracy = Ihre Zielgenauigkeit (ZG)
    .shots = Wie viele Schuss ihr Magazin fasst
    .rof = Ihre Feuerfrequenz (FF); über 3 ist automatisch
    .range = Ihre Reichweite in Metern
    .caliber = Ihr Kaliber, etwa 9 mm oder 12/70
    .skill = Eine andere Fertigkeit als die ihrer Art
    .reliability = Wie leicht sie Ladehemmung hat
    .blast = Ihr Explosionsradius in Metern
    .edge = Für Klingen und Monoklingen
    .damage_kind = Wund-, Prell- oder Betäubungsschaden
    .ammo = Womit sie geladen ist
opt-fittings = Smartgun, Smartbrille, Laservisier oder Zielfernrohr, mit Kommas
cmd-weapon-remove = Eine Waffe vom Bogen streichen
    .item = Welche Waffe
cmd-weapon-fit = Smartgun, Laservisier oder Zielfernrohr anbauen; der Bonus zählt dann von selbst
    .item = Welche Waffe; sonst die zuletzt benutzte
    .remove = Stattdessen abbauen
cmd-weapon-reload = Nachladen; außerhalb eines Kampfes behebt das auch eine Ladehemmung
    .item = Welche Waffe; sonst die zuletzt benutzte
cmd-weapon-load = Mit anderer Munition nachladen
    .ammo = Welche Munition
    .item = Welche Waffe; sonst die zuletzt benutzte
weapon-added = { $name } hat jetzt: { $item }
weapon-removed = { $name } hat nicht mehr: { $item }
weapon-refitted = { $item } von { $name } ist umgebaut
weapon-reloaded = { $name } lädt nach: { $item }
weapon-skill = Art: { $kind } · gewürfelt mit { $skill } { $level }
weapon-takes-no-ammo = { $weapon } braucht keine Munition. Nenne eine Schusswaffe.
fitting-unknown = „{ $typed }“ ist kein Waffenzubehör. Zur Wahl stehen { $names }.
