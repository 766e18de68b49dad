## Objects and vehicles

help-page-machines = Objekte, Fahrzeuge und das Netz
help-machines =
    Die SL bringt Türen, Wände, Kameras und Geschütze mit `/object add` in einen Kampf, Autos mit `/vehicle add`. Man schießt auf sie wie auf jeden anderen, und mit `/cover` geht man dahinter in Deckung.

    Mit `/vehicle board` steigst du ein. In deinem Zug bietet das Panel an, was du am Steuer tun kannst, und alle Fahrzeuge fahren am Ende der Runde.

    Netrunner bekommen ihr Deck mit `/net deck` und Programme mit `/net load`. Die SL würfelt mit `/net fort cpus:2` eine Festung aus. Nach `/net jack_in` steht jede Aktion in einem Menü, und der Bot spielt das System.

cmd-object = Türen, Wände, Kameras, Drohnen und Geschütze
cmd-object-add = Ein Objekt in diesen oder den nächsten Kampf bringen
    .kind = Was es ist, etwa Stahltür oder Geschützturm
    .name = Wie es heißen soll; sonst wie seine Art
    .sp = Seine SP, statt der seiner Art
    .sdp = Seine SDP, statt der seiner Art
    .at = Wo es steht, in Metern
cmd-object-set = Ein Objekt ändern
    .name = Welches Objekt
    .sp = Seine SP
    .at = Wo es steht, in Metern
cmd-object-open = Eine Tür in 2 m Nähe öffnen oder schließen, ohne Aktion
    .name = Welche Tür
    .shut = Stattdessen schließen
cmd-object-show = Ein Objekt ansehen oder alle auflisten
    .name = Welches Objekt
cmd-object-remove = Objekte entfernen
    .name = Welche; mehrere mit Kommas
opt-door = Ob eine Tür offen, zu oder verriegelt ist
opt-sdp = Die übrigen SDP; 0 zerstört es
opt-remote = SL: Netrunner können es orten und übernehmen

cmd-vehicle = Autos, Motorräder und Fluggeräte: besitzen, fahren und rammen
cmd-vehicle-add = Ein Fahrzeug kostenlos hinzufügen; /gear buy verkauft sie
    .kind = Was es ist, etwa Sportwagen oder Motorrad
    .name = Wie es heißen soll; sonst wie seine Art
    .owner = Auf wessen Bogen es kommt; sonst auf deinen, bei der SL auf keinen
    .at = SL: wo es ist, in Metern
    .speed = SL: sein Tempo in mph; negativ fährt die Linie hinab
cmd-vehicle-board = In ein Fahrzeug steigen oder das Steuer übernehmen
    .vehicle = Welches Fahrzeug
    .character = Wer, sonst dein Charakter; mehrere mit Kommas oder ein Trupp
    .seat = Sonst am Steuer, wenn es frei ist
cmd-vehicle-leave = Aus einem Fahrzeug steigen
cmd-vehicle-drive = Beschleunigen, bremsen oder ein Manöver fahren
    .speed = Das neue Tempo in mph
    .manoeuvre = Die meisten kosten eine Aktion und einen Kontrollwurf
cmd-vehicle-ram = Ein Fahrzeug, eine Person oder ein Objekt rammen
    .target = Wen oder was
    .damage = Was die echten Würfel des Aufpralls zeigten, vor dem Gewicht
cmd-vehicle-show = Ein Fahrzeug ansehen oder alle auflisten
    .name = Welches Fahrzeug
cmd-vehicle-repair = Ein Fahrzeug auf Kosten seines Besitzers reparieren lassen
    .name = Welches Fahrzeug
cmd-vehicle-set = Ein Fahrzeug ändern
    .name = Welches Fahrzeug
    .sp = Seine SP
    .at = Wo es ist, in Metern
    .speed = Sein Tempo in mph; negativ fährt die Linie hinab
    .safe_speed = Was auf dieser Straße sicher ist, statt 50 mph
    .owner = Wem es ab jetzt gehört
cmd-vehicle-remove = Fahrzeuge entfernen
    .name = Welche; mehrere mit Kommas

object-door = Tür
object-wall = Wand
object-camera = Kamera
object-speaker = Lautsprecher
object-drone = Drohne
object-turret = Geschütz
object-vehicle = Fahrzeug
object-cover = Deckung
door-open = offen
door-shut = zu
door-locked = verriegelt
seat-driver = am Steuer
seat-passenger = mitfahrend
manoeuvre-swerve = Ausweichen
manoeuvre-tight_turn = Enge Kurve
manoeuvre-stunt = Stunt
manoeuvre-emergency_stop = Vollbremsung
manoeuvre-bootlegger = Schleuderwende
manoeuvre-landing = Landung
manoeuvre-turn_about = Wenden
manoeuvre-follow = Dranbleiben
cause-size = Größe
cause-immobile = unbeweglich
cause-moving_vehicle = aus voller Fahrt
cause-closing_speed = Tempounterschied
cause-handling = Handling
cause-speeding = Tempo
catalog-section-vehicles = Fahrzeuge
unknown-object = Keine Art von Objekt heißt „{ $typed }“. Wähle eine aus der Liste.
unknown-vehicle = Keine Art von Fahrzeug heißt „{ $typed }“. `/catalog show section:vehicles` listet sie auf.
limit-things = Ein Kampf fasst höchstens { $most } Objekte und Fahrzeuge. Entferne eines mit `/object remove`.
money-for-repair = Reparatur von { $item }
guess-like = { $item }: Was die Datei auslässt, ist wie bei { $like }.
rig-structure = SP { $sp }, SDP { $sdp }
rig-vehicle = Spitze { $top } mph, beschleunigt { $gain }, bremst { $brake }, Handling { $handling }, Sitze { $seats }
odds-thing-outcome = { $target }: { $hit } getroffen, { $damaged } beschädigt, { $destroyed } zerstört

thing-title = { $name }
thing-added = Hinzugefügt: { $name }
thing-changed = Geändert: { $name }
thing-removed = Entfernt: { $names }
thing-repaired = { $name } ist repariert, für { $bill }
thing-list = Es gibt { $count }
thing-door = { $name } ist { $state }
thing-whole = unbeschädigt
thing-damaged = beschädigt
thing-failing = schwer beschädigt
thing-destroyed = zerstört
thing-sdp = { $left } von { $full } SDP
thing-speed = { $mph } mph { $backwards ->
        [yes] ←
       *[no] →
    }
thing-height = in { $metres } m Höhe
thing-remote = fernsteuerbar
thing-driver = { $name } (am Steuer)
thing-aboard = An Bord: { $names }
thing-owner = Es gehört { $name }.
thing-waits = Es ist im nächsten Kampf dabei.
thing-is-a-person = { $name } ist eine Person. Die Befehle dafür stehen unter `/character`.
thing-takes-no-orders = { $name } nimmt keine Befehle an und ist nicht fernsteuerbar. Lass `remote` weg.
thing-set-example = Das ändert nichts. Sag, was anders sein soll, etwa `sdp:10` oder `at:20`.
cover-behind = { $names } { $count ->
        [one] ist
       *[other] sind
    } hinter { $object }
condition-behind = hinter { $name }
condition-aboard = { $drives ->
        [yes] fährt
       *[no] in
    } { $name }
headline-destroys = { $name } zerstört { $target }
hit-damages = beschädigt es
event-inert = { $name }: gegen { $difficulty }
note-destroyed = { $name } ist zerstört.
note-in_the_way = { $name } ist im Weg.
note-turned_about = { $name } wendet.
note-landed = { $name } landet.
note-driverless = Niemand steuert { $name }.
note-escaped = **{ $name } entkommt.**
test-control = { $name }, Kontrolle: { $roll }
motion-absorbed = { $name } verliert { $lost } SDP.
motion-absorbed-words = Auch { $name } nimmt Schaden.
motion-stops = { $name } hält an.
motion-speed = { $name } fährt jetzt { $mph } mph.
motion-drove = { $name } fährt von { $from } m auf { $to } m.
motion-wobbles = { $name } schlingert, hält aber den Kurs (W6: { $d6 }).
motion-skids = { $name } { $flies ->
        [yes] fällt
       *[no] rutscht
    } { $metres } m (W6: { $d6 }).
motion-ground = den Boden
motion-crash = { $name } prallt mit { $mph } mph auf { $into }: { $dice }, mal dem Gewicht des anderen
motion-rollover = { $name } überschlägt sich: { $dice }
motion-challenged = { $name } muss gegen { $difficulty } dranbleiben oder bremsen.

menu-drive = { $name } fahren…
button-door = { $name } { $shut ->
        [yes] schließen
       *[no] öffnen
    }
button-board = In { $name } steigen
button-take-wheel = Steuer übernehmen
button-get-out = Aussteigen
choice-is-gone = Seit diesem Angebot hat sich etwas getan. Nimm die neueste Nachricht.
drive-gap = { $gap } m von { $name }, nach der Fahrt dieser Runde { $then } m
drive-barrier = ⚠️ Bei diesem Tempo prallt es auf { $name }.
drive-challenge = Bleib gegen { $difficulty } dran, oder brems voll ab.
drive-opposed = { $bonus } gegen den anderen
drive-speed = Auf { $mph } mph { $faster ->
        [yes] beschleunigen
       *[no] bremsen
    } · { $metres } m je Runde
drive-ram = { $name } rammen
drive-override = Das Steuer zurückholen
drive-title = { $name } bringt { $vehicle } auf { $mph } mph: { $metres } m je Runde
drive-turns = { $name } wendet { $vehicle }
drive-manoeuvre = { $what }: { $name } { $success ->
        [yes] schafft es
       *[no] verliert die Kontrolle über { $vehicle }
    }
drive-overrides = { $name } holt { $vehicle } { $success ->
        [yes] zurück
       *[no] nicht zurück
    }
drive-rams = { $name } { $hit ->
        [yes] rammt
       *[no] verfehlt
    } { $target }
drive-example = Sag, was du tust, etwa `/vehicle drive speed:60` oder `/vehicle drive manoeuvre:swerve`.
seat-drives = { $names } setzt sich ans Steuer von { $vehicle }
seat-boards = { $names } { $count ->
        [one] steigt
       *[other] steigen
    } in { $vehicle }
seat-leaves = { $names } { $count ->
        [one] steigt
       *[other] steigen
    } aus { $vehicle }
vehicle-is-an-object = { $name } ist kein Fahrzeug. Die Befehle dafür stehen unter `/object`.
vehicle-over-top = Seine Spitze ist { $top } mph. Gib höchstens so viel an.
vehicle-gm-places = Nur die SL gibt einem Fahrzeug Ort oder Tempo. Lass beides weg und steig mit `/vehicle board` ein.
vehicle-is-whole = { $name } braucht keine Reparatur.
vehicle-needs-no-stash = Ein Fahrzeug wiegt auf dem Bogen nichts und bleibt, wo es geparkt ist.
impossible-barred = { $barrier } ist { $name } im Weg. Öffne oder zerstöre es erst.
impossible-speed = In einem Zug kommt { $name } auf { $least } bis { $most } mph.
hindrance-is_thing = { $name } ist keine Person, darum geht das nicht. Die Befehle dafür stehen unter `/object` und `/vehicle`.
hindrance-destroyed = { $name } ist zerstört. Die SL kann ihm mit `/object set` wieder `sdp` geben.
hindrance-fixed = { $name } bewegt sich nicht von selbst. Die SL setzt es mit `/fight place`.
hindrance-aboard = { $name } sitzt in einem Fahrzeug. Steig erst mit `/vehicle leave` aus.
hindrance-not_aboard = { $name } sitzt in keinem Fahrzeug. Mit `/vehicle board` steigt man ein.
hindrance-not_driving = { $name } sitzt an keinem Steuer. Übernimm eines mit `/vehicle board seat:driver`.
hindrance-no_seat = In { $name } ist kein Platz mehr frei. Erst muss jemand aussteigen.
hindrance-wheel_taken = Jemand fährt { $name }. Nimm `seat:passenger`, oder lass dir Platz machen.
hindrance-too_fast = { $name } ist dafür zu schnell und muss erst bremsen; ein- und aussteigen geht bis 10 mph.
hindrance-airborne = { $name } ist in der Luft und muss erst landen.
hindrance-grounded = { $name } ist schon am Boden.
hindrance-too_far = { $name } ist mehr als 2 m entfernt. Geh mit `/move` näher heran.
hindrance-steered = { $name } hat in dieser Runde schon beschleunigt oder gebremst. Eine Vollbremsung geht noch.
hindrance-no_turn = { $name } wendet bei höchstens 20 mph. Brems, oder versuch eine Schleuderwende.
hindrance-standing = { $name } steht. Fahr erst an, mit `/vehicle drive speed:10`.
hindrance-nothing_to_follow = { $name } hat kein Manöver, bei dem es dranbleiben müsste. Das kommt, wenn der Verfolgte eines fährt.
hindrance-must_follow = { $name } muss erst mit `manoeuvre:follow` dranbleiben oder voll bremsen.
hindrance-no_ram = { $name } ist zum Rammen zu weit weg. Es muss in 2 m Nähe sein, oder voraus und beim jetzigen Tempo in einer Runde einzuholen.
hindrance-overridden = Ein Netrunner steuert { $name }. Wer am Steuer sitzt, kann es mit `/vehicle drive` zurückholen.
hindrance-locked = { $name } ist verriegelt. Die SL öffnet es mit `/object open`; ein Netrunner oder eine Waffe tun es auch.
hindrance-no_door = { $name } ist keine Tür und geht weder auf noch zu.
hindrance-in_use = { $name } ist in einem Kampf oder besetzt. Warte, bis es geparkt und leer ist.

topic-objects = Objekte
explain-objects-book =
    • Es gibt keine Trefferzone. Schaden minus SP geht von den SDP ab, und bei 0 ist das Ding zerstört.
explain-objects-ours =
    • Angriffe bekommen seine Größe und +4, außer bei Drohnen und fahrenden Fahrzeugen. Ein Schlag muss 10 erreichen.
    • Als Deckung gibt es seine SP und nimmt jeden Treffer auch selbst. Von mehreren Deckungen zählt die beste.
    • Eine platzierte Wand oder geschlossene Tür hält Bewegung und Schläge auf und deckt jeden auf ihrer anderen Seite.
    • Ein bewaffnetes Objekt hat Initiative W10 + 5 und greift mit W10 + 10 an. Eine Drohne fliegt 20 m.
topic-vehicles = Fahrzeuge und Verfolgungen
explain-vehicles-book =
    • Ein Kontrollwurf ist REF + Fertigkeit + Würfel + Handling gegen 15, 20 oder 25, mit -2, -4 oder -6 beim Zwei-, Drei- oder Vierfachen des sicheren Tempos.
    • Ein Fehlschlag würfelt einen W6: Bei 3 oder 4 rutscht das Fahrzeug, bei 5 oder 6 überschlägt es sich für 5W6.
    • Ein Aufprall ist ein W6 je 20 mph, mal einem Gewicht. Insassen nehmen die Hälfte.
explain-vehicles-ours =
    • Einmal je Runde beschleunigt oder bremst man ohne Aktion. Alle Fahrzeuge fahren am Ende der Runde, 4 m je 3 mph.
    • Rammen ist ein vergleichender Kontrollwurf. Jede Seite nimmt die Würfel des Tempounterschieds mal dem Gewicht der anderen.
    • Eine Handwaffe hat aus voller Fahrt -3, am Steuer -6. Ein geschlossenes Fahrzeug ist Deckung.
    • Nach Ausweichen, enger Kurve oder Stunt würfeln Verfolger dasselbe oder bremsen voll. Mit über 400 m Abstand ist man entkommen.

headline-unharmed = { $name } trifft { $target }, ohne Schaden anzurichten
tracker-vehicles-move = Die Fahrzeuge fahren

panel-barrier = { $name } ist im Weg
