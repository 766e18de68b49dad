## The Net

cmd-net = Netrunning: Decks, Programme, Datenfestungen und Fernsteuerung
cmd-net-deck = Ein Cyberdeck kostenlos bekommen, ändern oder ansehen
    .kind = Ein Deck oder Zubehör; das erste Deck ist ein Standarddeck
    .speed = Sein Tempo, das zur Initiative zählt
    .wall = Seine Datenmauer
    .memory = Seine Speichereinheiten
    .repair = SL: ein durchgebranntes Deck reparieren
cmd-net-load = Programme kostenlos in ein Deck laden; /gear buy verkauft sie
    .programs = Welche, mit Kommas
    .remove = Stattdessen entladen und für später behalten
cmd-net-fort = Eine Datenfestung schreiben, auswürfeln oder ansehen
    .text = Die Festung, mit ; zwischen den Zeilen. Ganz ohne Option öffnet sich ein Formular
    .cpus = Eine mit so vielen CPUs auswürfeln
    .name = Wie die Festung heißt
    .remove = Die Festung dieses Namens entfernen
cmd-net-jack_in = Einen Run beginnen
    .fort = Welche Festung, wenn es mehrere gibt; none für Fernsteuerung allein
cmd-net-go = Durch eine offene Verbindung gehen
    .room = Der Raum oder die Nummer der Verbindung
cmd-net-run = Ein Programm starten
    .program = Welches der geladenen
    .target = Nummer oder Raum einer Verbindung, ICE, eine Datei oder ein Gerät
    .damage = Was die echten Würfel des Programms zeigten
cmd-net-file = Eine Datei im Raum kopieren, lesen, ändern oder löschen
    .name = Welche Datei, wenn es mehrere gibt
    .action = Sonst wird sie kopiert
cmd-net-locate = Fernsteuerbare Geräte im Umkreis von 400 m orten
cmd-net-order = Einem übernommenen Gerät einen Befehl geben
    .remote = Welches Gerät, wenn es mehrere gibt
opt-order = Für ein Gerät: öffnen, schließen, verriegeln, ein Ziel, ein Tempo oder ein Manöver
cmd-net-link = Über eine Fernverbindung gehen, um schwerer zu orten zu sein
    .security = SL: was ein W10 erreichen muss, statt 2
    .trace = SL: ihr Spurwert, statt 2
cmd-net-wait = Einen Netzzug verstreichen lassen
cmd-net-jack_out = Einen Run beenden oder jemandem den Stecker ziehen
    .unplug = Wem du den Stecker ziehst
cmd-net-show = Die Karte eines Runs bisher; die SL sieht die ganze Festung
    .character = Wessen Run
cmd-net-system = Für das System eingreifen
    .character = Wessen Run, wenn es mehrere gibt
    .paused = Den Bot das System nicht spielen lassen, oder wieder
    .alarm = Alarm auslösen oder aufheben
    .ice = Dieses Programm greift jetzt an
    .dump = Den Runner hinauswerfen
    .damage = Was die echten Würfel des Programms zeigten
setting-net_turns = Netzzüge
    .about = wie viele Netzzüge ein Netrunner in einem Kampfzug spielt
net_turns-3 = drei
net_turns-1 = einer

program-class-intrusion = Einbruch
program-class-decryption = Entschlüsselung
program-class-detection = Aufspüren
program-class-stealth = Tarnung
program-class-protection = Schutz
program-class-anti_ic = Anti-IC
program-class-anti_system = Anti-System
program-class-anti_personnel = Anti-Personen
program-class-controller = Steuerung
program-class-utility = Werkzeug
payload-scan = nennt ICE in der Nähe
payload-trace = ortet
payload-trace_and_dump = ortet und wirft hinaus
payload-flatline = zerstört CPU oder Deck
payload-wipe = löscht alles
payload-virus = löscht nach und nach
payload-crash_deck = legt ein Deck lahm
payload-crash_cpu = legt eine CPU lahm
payload-damage = Schaden
payload-brainwipe = INT-Verlust
payload-stun = lähmt
payload-glue = hält fest
payload-trap = kein Ausstöpseln
payload-knockout = macht bewusstlos
link-open = offen
link-gate = Tor
link-wall = Mauer
file-action-read = Lesen
file-action-copy = Kopieren
file-action-edit = Ändern
file-action-erase = Löschen
cause-deck_speed = Decktempo
cause-no_plugs = ohne Buchsen
cause-gate = Tor
cause-wall = Mauer
cause-lock = Sperre
cause-system = System
cause-watched = im Bild
cause-distracted = abgelenkt
cause-crashed = Deck abgestürzt
until-others-turn = zum nächsten Zug von { $name }
condition-controlled = von { $name } gesteuert
condition-jacked-in = eingestöpselt
catalog-section-net = Decks und Programme
unknown-deck = Kein Deck heißt „{ $typed }“. `/catalog show section:net` listet sie auf.
unknown-program = Kein Programm heißt „{ $typed }“. `/catalog show section:net` listet sie auf.
unknown-loaded_program = Kein geladenes Programm heißt „{ $typed }“. `/net deck` zeigt, was geladen ist.
unknown-fort = Keine Festung heißt „{ $typed }“. Die SL legt mit `/net fort` eine an.
unknown-net_target = Hier heißt nichts Passendes „{ $typed }“. `/net show` zeigt, was es gibt.
limit-forts = Eine Kampagne fasst höchstens { $most } Festungen. Entferne eine mit `/net fort remove:true`.
guess-utility = { $item }: Die Klasse fehlt, darum belegt es Speicher, und die SL sagt, was es tut.
roster-fort = 🏰 { $name }
rig-mu = { $mu } SE
rig-speed = Tempo { $speed }
rig-wall = Datenmauer { $wall }
rig-reflexes = REF { $change } im Netz
rig-immune = immun gegen Anti-Personen-Programme
rig-disabled = durchgebrannt
rig-strength = Stärke { $strength }
deck-title = { $deck } von { $name }: { $used } von { $memory } SE
deck-spare = Nicht geladen: { $names }
deck-empty = Lade Programme mit `/net load programs:Codecracker, Hammer, Invisibility, Shield`.

fort-title = Datenfestung: { $name }
fort-hint = Die Gruppe kennt den Namen und sieht einen Raum erst von innen. Zum Ändern füge das in `/net fort` ein.
fort-legend = Blaue Verbindungen sind offen, gelbe Tore, rote Mauern
fort-removed = Entfernt: { $name }
fort-form = Eine Datenfestung
fort-form-text = Die Festung, eine Angabe je Zeile
fort-form-example = fort Lab: cpus 1, wall 3; room Kern: cpu, ice Watchdog, file Plan; link outside Kern: gate
fort-text-or-cpus = Gib `text` an, um eine Festung zu schreiben, `cpus` zum Auswürfeln, oder `name` mit `remove`.
fort-refused = Es wurde keine Festung angelegt, wegen { $statement }
fort-error-no_heading = Eine Festung beginnt mit Name, CPUs und Mauer, etwa `fort Klinik: cpus 3, wall 4`.
fort-error-unknown_word = Darin steht ein unbekanntes Wort. Ein `room` enthält `cpu`, `ice`, `file` und `remote` (door, camera, speaker, drone, turret oder vehicle), und ein `link` ist `open`, `gate` oder `wall`.
fort-error-number = Die Zahlen müssen von 1 bis 10 gehen, die CPUs von 1 bis 7.
fort-error-name = Ein Name hat bis zu 60 Zeichen und keines von `:,;#`, und der eines Raums ist ein Wort.
fort-error-repeated = Darin wiederholt sich ein Name oder eine Zahl. Gib jedes einmal an; `outside` gibt es schon.
fort-error-unknown_room = Darin wird ein Raum verbunden, zu dem es keine Zeile `room` gibt. Ergänze sie, oder prüf den Namen.
fort-error-link = Ein Link verbindet zwei Räume, etwa `link outside Lobby: gate 3` oder `link Lobby Tresor: open`.
fort-error-no_ice = ICE ist ein Aufspür-, Anti-IC-, Anti-System- oder Anti-Personen-Programm, mit ganzem Namen. `/catalog show section:net` listet sie auf.
fort-error-too_many = Eine Festung hat höchstens 12 Räume, 24 Verbindungen, 20 ICE, 20 Dateien und 12 Geräte.
fort-error-cpu = Genau ein Raum muss `cpu` enthalten.
fort-error-unlinked = Von `outside` führt kein Weg dorthin. Ergänze einen `link`.

net-the-net = das Netz
net-outside = draußen
net-the-system = das System
net-link = { $kind } { $number }
net-cpus = 🖥️ die CPUs
net-ice = 🧊 { $name } (ICE)
net-file = 📄 { $name } ({ $mu } SE{ $locked ->
        [yes] , gesperrt
       *[no] {""}
    })
net-remote = 📡 { $name } ({ $kind })
net-exit = #{ $number } { $link } → { $to }
net-alarm = 🚨 Alarm
net-turn = Netzzug { $turn } von { $of }{ $acted ->
        [yes] , Aktion verbraucht
       *[no] {""}
    }
net-running = { $name } läuft
net-held = steuert { $names }
net-trace = Spurwert { $total }
net-traced = geortet
net-infected = Virus im Deck
net-stunned = gelähmt für { $turns }
net-glued = festgehalten für { $turns }
net-trapped = kein Ausstöpseln für { $turns }
net-system = Arbeitende CPUs: { $cpus }, INT { $int }, Interface { $interface }{ $paused ->
        [yes] , angehalten
       *[no] {""}
    }
net-turn-title = { $name } im Netz
net-contest = { $attack } gegen { $defence }
net-test-at_most = { $d10 }, nötig höchstens { $number }
net-test-at_least = { $d10 }, nötig mindestens { $number }
net-test-system = Das System: { $d10 }, nötig höchstens { $number }
net-paused = Im Run von { $name } { $paused ->
        [yes] spielst du das System
       *[no] spielt der Bot das System
    }
net-unplugged = { $name } zieht { $runner } den Stecker
net-which-fort = Wo stöpselt sich { $name } ein?
net-no-fort = Keine Festung, nur Geräte
net-which-target = Nenne eines davon: { $names }.
net-nothing-here = Hier gibt es nichts dergleichen. `/net show` zeigt, was es gibt.
net-which-runner = Sag mit `character`, wessen Run. Ein Run beginnt mit `/net jack_in`.
net-system-example = Sag, was das System tut, etwa `/net system alarm:true` oder `/net system paused:true`.
net-ice-is-idle = Dieses Programm kann gegen diesen Runner nichts tun. Wähle ein anderes.
net-link-is-the-gms = Nur die SL nennt die Werte einer Fernverbindung. Lass sie weg.

menu-net = Im Netz handeln…
menu-fort = Festung wählen…
button-go-on = Durch #{ $number } gehen
button-go-back = Gehen: { $name }
button-net-map = Netzkarte
button-jack-in = Einstöpseln
button-unplug = { $name } ausstöpseln
act-run = { $program } starten
act-locate = Geräte orten
act-link = Fernverbindung
act-wait = Warten
act-jack-out = Ausstöpseln
order-open = öffnen
order-shut = schließen
order-lock = verriegeln
order-use = benutzen
order-watch = { $name } beobachten
order-distract = { $name } ablenken
order-fire = auf { $name } feuern

deed-jacked_in = { $name } stöpselt sich ein: { $subject }
deed-entered = { $name } geht weiter: { $subject }
deed-started = { $name } startet { $subject }
deed-failed = { $name } scheitert: { $subject }
deed-opened = { $name } öffnet { $subject }
deed-weakened = { $name } schwächt { $subject } auf { $amount }
deed-tunnels = { $name } ist am Ende des nächsten Netzzugs durch { $subject }
deed-derezzed = { $name } zerstört { $subject }
deed-struck = { $name } trifft { $subject }
deed-scanned = { $name } scannt und findet { $amount } ICE nebenan
deed-controls = { $name } übernimmt { $subject }
deed-ordered = { $name } gibt { $subject } einen Befehl
deed-read = { $name } liest { $subject }; die SL sagt, was darin steht
deed-copied = { $name } kopiert { $subject } ({ $amount } SE)
deed-edited = { $name } ändert { $subject }
deed-erased = { $name } löscht { $subject }
deed-located = { $name } ortet { $amount ->
        [one] 1 Gerät
       *[other] { $amount } Geräte
    }
deed-linked = { $name } nimmt eine Fernverbindung: Spurwert { $amount }
deed-waited = { $name } wartet
deed-jacked_out = { $name } stöpselt sich aus
deed-still_in = { $name } kommt nicht heraus
news-unseen = { $subject } bemerkt { $name } nicht
news-seen = { $subject } bemerkt { $name }
news-alarm_first = 🚨 Alarm! Das System ist schneller als { $name }
news-alarm_second = 🚨 Alarm! { $name } ist schneller als das System
news-arrives = { $subject } kommt herein
news-attacks = { $subject } trifft { $name }
news-misses = { $subject } verfehlt { $name }
news-weakened = { $subject } fällt auf { $amount }
news-out = { $subject } fällt für diesen Run aus
news-traced = { $subject } ortet { $name }: Der Besitzer der Festung weiß, wo der Körper ist
news-untraced = { $subject } kann { $name } nicht orten
news-retaken = Das System holt sich { $subject } zurück
news-kept = Das System bekommt { $subject } nicht zurück
news-through = Eine Mauer gibt nach
news-dumped = { $name } fliegt aus dem Netz
news-disabled = Das Deck von { $name } ist durchgebrannt, bis die SL es repariert
news-wiped = Alles im Deck von { $name } ist gelöscht
news-infected = Im Deck von { $name } wütet ein Virus
news-erased = Das Virus löscht { $subject }
news-absorbed = Der Schutz fängt { $amount } davon ab
news-brainwiped = { $name } verliert { $amount } INT für immer
news-stunned = { $name } ist gelähmt. Verlorene Netzzüge: { $amount }
news-glued = { $name } klebt fest. Netzzüge ohne Bewegung: { $amount }
news-trapped = { $name } kann sich nicht ausstöpseln. Netzzüge bis dahin: { $amount }
news-cpu_killed = Eine CPU stirbt
news-cpu_crashed = Eine CPU stürzt ab. Netzzüge bis zum Neustart: { $amount }
news-files_wiped = Die Dateien der Festung sind gelöscht
news-fort_infected = In der Festung wütet ein Virus
news-near = Hinter #{ $amount }: { $subject }
news-interrupted = Das System kommt zuvor, und { $name } kann das nicht mehr tun
news-door_open = { $subject } geht auf
news-door_shut = { $subject } geht zu
news-door_locked = { $subject } wird verriegelt
news-watched = Angriffe auf { $subject } haben +1 bis zum nächsten Zug von { $name }
news-distracted = { $subject } ist abgelenkt: -2 auf den nächsten Angriff
news-told = { $subject } gehorcht; die SL sagt, was daraus wird

impossible-memory = Das braucht { $needed } SE, und das Deck von { $name } hat { $memory }. Entlade zwischen zwei Runs etwas mit `/net load remove:true`.
lockout-jacked_in = { $name } ist im Netz. Das geht erst nach `/net jack_out`.
lockout-not_jacked_in = { $name } ist nicht im Netz. Beginne einen Run mit `/net jack_in`.
lockout-no_interface = { $name } braucht mindestens Interface 1. `/character edit skills:Interface 1` setzt es.
lockout-no_deck = { $name } hat kein Cyberdeck dabei. Hol eines mit `/net deck` oder `/gear buy`.
lockout-deck_disabled = Das Deck von { $name } ist durchgebrannt. Die SL repariert es mit `/net deck repair:true`.
lockout-crashed = Das Deck von { $name } fährt noch hoch. Versuch es im nächsten Zug wieder.
lockout-turns_spent = { $name } hat dafür in diesem Kampfzug keinen Netzzug mehr. Beende den Zug mit `/fight next`.
lockout-stunned = { $name } ist gelähmt. Sitz es mit `/net wait` aus.
lockout-glued = { $name } klebt fest. Handle an Ort und Stelle, oder nimm `/net wait`.
lockout-trapped = { $name } kann sich noch nicht ausstöpseln. Warte, oder lass dir den Stecker ziehen.
lockout-no_way = Von dort, wo { $name } ist, führt keine offene Verbindung hin. Öffne erst ein Tor oder eine Mauer mit `/net run`.
lockout-program_out = Dieses Programm von { $name } fällt für diesen Run aus. Nimm ein anderes.
lockout-no_target = Dieses Programm hat dort, wo { $name } ist, kein Ziel. `/net show` zeigt den Raum, und `/net locate` findet Geräte.
lockout-running = Bei { $name } läuft dieses Programm schon.
lockout-no_file = Diese Datei ist gesperrt. { $name } öffnet sie mit einem Entschlüsselungsprogramm.
lockout-copied = { $name } hat davon schon eine Kopie.
lockout-not_outside = Für eine Fernverbindung muss { $name } außerhalb der Festung sein.
lockout-not_held = { $name } steuert das nicht. Übernimm es mit einem Steuerungsprogramm.
lockout-busy = Dieses Gerät hat in dieser Runde schon einen Befehl von { $name }.
lockout-bad_order = Das ist kein Befehl dafür. { $name } kann Türen öffnen, schließen oder verriegeln, Fahrzeugen ein Tempo geben und alles andere auf ein Ziel richten.

topic-netrunning = Netrunning
explain-netrunning-book =
    • Ein Netzzug ist eine Sekunde, mit einer Aktion und einer Bewegung. Programme und Kopien müssen in die SE des Decks passen.
    • Im Vergleich addiert jede Seite einen W10 zu einer Stärke, und bei Gleichstand gewinnt die Abwehr. Bei Anti-Personen-Programmen zählen INT und Interface dazu, und Gleichstand trifft.
    • Ein Steuerungsprogramm gelingt mit einem W10 bis zu seiner Stärke, das Ausstöpseln bis 8.
explain-netrunning-ours =
    • Eine Festung besteht aus Räumen mit offenen Verbindungen, Toren und Mauern. Ein Runner sieht die, die er betreten hat.
    • Das System handelt ab dem Zug nach dem Alarm. Den lösen Entdeckung, ein Angriff, ein Hammer oder der dritte Fehlschlag an derselben Sache aus.
    • Im Kampf spielt ein Runner in seinem Zug drei Netzzüge, mit `net_turns: 1` einen. Sein Körper wehrt sich nicht.
    • Schwarzes ICE trifft den Rumpf, an der Panzerung vorbei und abzüglich BTM. Ein misslungener Betäubungswurf beendet den Run.
